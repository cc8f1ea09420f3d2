# Vault of the public corpus, then subjects that it lacks. Model-labelled, and written after the ratings were tuned.
js-algorithms:
  [
    sequence dance,
    path analysis,
    table tennis,
    key management,
    network security,
    order theory,
    image recognition,
    operations research,
    linear programming,
    distance running,
    art,
  ]
tasks:
  [project management, task force, data mining, release engineering, query optimization, style guide, sleep]
iot-en-zh:
  [
    food chemistry,
    data structures,
    video editing,
    service design,
    growth hacking,
    smart contracts,
    数据结构,
    食品安全,
  ]
virt-docs:
  [server architecture, shell scripting, power grids, image compression, virtual reality, sample size]
sorobby: [space flight, concept art, organic farming]
