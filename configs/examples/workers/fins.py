"""A made-up heat sink: the least resistance, within a limit on its mass."""
import sys

METALS = {"steel": (50.0, 7.9), "aluminium": (235.0, 2.7), "copper": (400.0, 8.9)}


def judge(gap: float, fins: int, metal: str) -> tuple[float, float]:
    conductivity, density = METALS[metal]
    resistance = 40 / (fins * gap**0.5) + gap * fins / conductivity
    return resistance, fins * density - 300


for line in sys.stdin:
    gap, fins, metal = line.split()
    resistance, excess = judge(float(gap), int(fins), metal)
    print("score", resistance, "violation", excess)
