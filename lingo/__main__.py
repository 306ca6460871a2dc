from lingo.cli import main

main(prog_name="lingo")
