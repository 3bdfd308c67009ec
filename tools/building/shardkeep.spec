from building.freezing import freeze

freeze()
