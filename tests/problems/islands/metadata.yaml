title: "섬 세기"
externalLink: "https://example.com/islands"
timeLimitMs: 1000
memoryLimitMb: 128
