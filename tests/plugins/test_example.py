import subprocess
import sys


def test_the_example_package_passes_its_own_tests(examples):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=examples / "plugin", capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
