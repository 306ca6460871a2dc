import lingo
from lingo.profile import dump_profile
from lingo.server.portable import portable


def test_no_setting_that_is_a_path_leaves_the_server(tmp_path):
    paths = dict.fromkeys(
        ["languages.en.lemmas", "languages.xx.folder", "semantic.folder"], tmp_path
    )
    profile = lingo.load_profile(paths)
    assert dump_profile(profile).count(tmp_path.name) == len(paths)
    assert tmp_path.name not in dump_profile(portable(profile))
