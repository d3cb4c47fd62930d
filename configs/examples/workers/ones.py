"""A whole worker: it counts the ones of each genome."""
import sys

for line in sys.stdin:
    print("score", line.split().count("1"))
