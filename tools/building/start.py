"""What a build's programs run."""

import multiprocessing
import sys

from shardkeep.cli import main, main_windowed

multiprocessing.freeze_support()  # a worker is this same program, and goes no further
if sys.argv[1:]:
    main()
else:
    main_windowed()
