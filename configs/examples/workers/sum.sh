#!/usr/bin/env bash
# Started once for each genome, with the genes as its arguments.
total=0
for gene in "$@"; do total=$((total + gene)); done
echo "score $total"
