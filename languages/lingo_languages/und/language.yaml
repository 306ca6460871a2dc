# For text in a language that is not installed.
code: und
names: [Undetermined]
