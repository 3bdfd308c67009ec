"""The action that stands for a command in each environment, numbered as in docs/gymnasium.md."""

LOOP_PLAIN = ["advance", "drink", "leave_shop", "sell_duplicates"]
LOOP_SLOTS = ["weapon", "armour", "shield", "helmet"]
REALMS_SECTIONS = ["armour", "weapon", "potion", "pouch"]


def loop_action(command, game):
    hero, content = game.state.hero, game.run.content
    match command:
        case {"type": "build", "card": card, "x": x, "y": y}:
            kind = next(held.kind for held in hero.hand if held.id == card)
            return 64 + 162 * list(content.buildings).index(kind) + 18 * y + x
        case {"type": "equip", "item": item}:
            return 8 + [held.id for held in hero.bag].index(item)
        case {"type": "unequip", "slot": slot}:
            return 4 + LOOP_SLOTS.index(slot)
        case {"type": name, "kind": kind}:
            return {"buy": 24, "sell": 44}[name] + list(content.items).index(kind)
    return LOOP_PLAIN.index(command["type"])


def keeper_action(command, game):
    match command:
        case {"type": "attack", "target": target}:
            return [enemy.id for enemy in game.state.battle.enemies].index(target)
        case {"type": "defend", "score": score}:
            return 11 + round(2 * score)
        case {"type": "buy_shard", "kind": kind}:
            return 16 + list(game.run.tables.shards).index(kind)
        case {"type": "buy", "kind": kind}:
            return 24 + list(game.run.tables.items).index(kind)
    return {"heal": 9, "flee": 10, "fight": 14, "challenge": 15}[command["type"]]


def realms_action(command, game):
    """A command's action. For a tick it is the nearest, as there are fewer actions than aims."""
    tables = game.run.tables
    match command:
        case {"type": "tick", "direction": direction, "aim": aim, "buttons": buttons}:
            way = 0 if direction < 0 else 1 + round(direction / 32) % 8
            if command.get("special"):  # without that button, an ordinary attack comes nearest
                buttons |= 1
            return 34 * way + (1 if buttons & 2 else 2 + round(aim / 8) % 32 if buttons else 0)
        case {"type": "drink", "slot": slot}:
            return 306 + slot
        case {"type": "travel", "region": region}:
            return 311 + list(tables.regions).index(region)
        case {"type": "enter", "stage": stage, "portal": portal}:
            return 315 + 3 * list(tables.stages).index(stage) + portal
        case {"type": "unequip", "slot": slot}:
            return 423 + ["head", "chest", "boots"].index(slot)
        case {"type": name, "section": section}:
            return {"sort": 426, "upgrade": 429}[name] + REALMS_SECTIONS.index(section)
        case {"type": "buy", "kind": kind}:
            return 433 + realms_row(kind, game)
        case {"type": "assign", "slot": slot, "kind": kind}:
            return 1041 + 25 * slot + [None, *tables.potions].index(kind)
        case {"type": name, "item": item}:
            bags = game.state.hero.bags.values()
            kind = next(held.kind for bag in bags for held in bag if held and held.id == item)
            return {"sell": 585, "drop": 737, "equip": 889}[name] + realms_row(kind, game)
    return {"leave": 310}[command["type"]]


def realms_row(kind, game):
    tables = game.run.tables
    sections = ((0, tables.armour), (64, tables.weapons), (128, tables.potions))
    return next(first + list(kinds).index(kind) for first, kinds in sections if kind in kinds)


ACTION_FOR = {"loop": loop_action, "keeper": keeper_action, "realms": realms_action}
