title: Successors
