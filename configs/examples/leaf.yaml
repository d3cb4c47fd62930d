# Grow a leaf to match an outline. The folder also has beech.csv, willow.csv and lime.csv.
problem: {type: leaf, outline: data/oak.csv}
