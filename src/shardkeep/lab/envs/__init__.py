"""Importing this package registers the Gymnasium environments, described in docs/gymnasium.md."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    if error.name != "gymnasium":
        raise
    raise ModuleNotFoundError(
        "Shardkeep's environments need Gymnasium: in its folder, pip install '.[gym]'",
        name=error.name,
    ) from None

gymnasium.register("Shardkeep/Loop-v0", f"{__name__}.loop:LoopEnv", max_episode_steps=20_000)
gymnasium.register("Shardkeep/Realms-v0", f"{__name__}.realms:RealmsEnv", max_episode_steps=864_000)
gymnasium.register("Shardkeep/Keeper-v0", f"{__name__}.keeper:KeeperEnv", max_episode_steps=10_000)
