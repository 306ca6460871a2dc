"""Profiles: every setting, and how YAML files become them."""

from lingo.profile.loading import ProfileLike, dump_profile, load_profile, shipped_profiles
from lingo.profile.schema import Profile

__all__ = ["Profile", "ProfileLike", "dump_profile", "load_profile", "shipped_profiles"]
