title: Any edge
isSpecialJudge: true
