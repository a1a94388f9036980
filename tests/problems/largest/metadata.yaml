title: Largest
