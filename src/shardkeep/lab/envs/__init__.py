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

from shardkeep.lab.envs.policy_bot import PolicyBot

__all__ = ["PolicyBot"]


def _register(campaign: str, max_episode_steps: int) -> None:
    wrapper = gymnasium.envs.registration.WrapperSpec(
        "StopOnTruncation", f"{__name__}.base:StopOnTruncation", {}
    )
    gymnasium.register(
        f"Shardkeep/{campaign}-v0",
        f"{__name__}.{campaign.lower()}:{campaign}Env",
        max_episode_steps=max_episode_steps,
        additional_wrappers=(wrapper,),
    )


_register("Loop", 20_000)
_register("Realms", 864_000)
_register("Keeper", 10_000)
