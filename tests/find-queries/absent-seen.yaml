# Vault of the public corpus, then subjects that it lacks. Model-labelled. Two rules of the ratings came from them.
js-algorithms:
  [
    game theory,
    string instruments,
    family tree research,
    binary stars,
    bridge construction,
    marine biology,
    java,
    baking,
    stock photography,
    prime minister,
    social networks,
    color theory,
  ]
tasks:
  [
    plate tectonics,
    time travel,
    date palms,
    status quo bias,
    building materials,
    photosynthesis,
    civil code,
    group therapy,
  ]
iot-en-zh:
  [
    plant taxonomy,
    speech therapy,
    stock market,
    cloud formation,
    medieval castles,
    fruit cake,
    量子力学,
    法国历史,
    语言哲学,
  ]
exercism-python:
  [
    string theory,
    class struggle,
    number theory,
    snake venom,
    wind generators,
    interior decorators,
    chess openings,
    thermodynamics,
  ]
virt-docs:
  [shipping containers, ruby mining, machine learning, human memory, impressionist painting, rail transport]
nexus: [fluid dynamics, star formation, contract law, latin grammar]
homepage: [有机化学, 机器学习, game engines, volcanoes]
az104: [lab safety, roman empire, music]
