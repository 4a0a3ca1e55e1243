from lexgraph.cli import run

run()
