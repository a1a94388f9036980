name: Dice Walk
uuid: 508af3e8-eeb0-4fb8-929e-9ef41247e63b
source: dicewalk
license: permission
rights_owner: The dicewalk maintainers
limits:
  memory: 512
