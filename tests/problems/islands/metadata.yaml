title: "섬 세기"
externalLink: "https://www.acmicpc.net/problem/0"
timeLimitMs: 1000
memoryLimitMb: 128
