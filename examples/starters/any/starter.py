import sys

input = sys.stdin.readline

# ABOUT_THE_PROBLEM
# YOUR_TURN
