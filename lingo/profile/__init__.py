"""Profiles: every setting, and how YAML files become them."""

from lingo.profile.layers import shipped_profiles
from lingo.profile.loading import ProfileLike, dump_profile, load_profile
from lingo.profile.schema import Profile

__all__ = ["Profile", "ProfileLike", "dump_profile", "load_profile", "shipped_profiles"]
