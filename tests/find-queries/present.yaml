# Vault of the public corpus, then query and the folder that it should find. Model-labelled, and not looked at while
# ratings were tuned.
js-algorithms:
  minimum spanning tree kruskal: src/algorithms/graph/kruskal
  self-balancing avl: src/data-structures/tree/avl-tree
  learn bubble sort: src/algorithms/sorting/bubble-sort
  fibonaci numbers: src/algorithms/math/fibonacci
  knapsack: src/algorithms/sets/knapsack-problem
  caesar shift encryption: src/algorithms/cryptography/caesar-cipher
  double-ended queue: src/data-structures/deque
  k-means clustering: src/algorithms/ml/k-means
  trapping rain water: src/algorithms/uncategorized/rain-terraces
  discrete fourier transform: src/algorithms/math/fourier-transform
iot-en-zh:
  automatic watering of plants: 2-farm/lessons/3-automated-plant-watering
  gps location tracking: 3-transport/lessons/1-location-tracking
  predict plant growth: 2-farm/lessons/1-predict-plant-growth
  语音识别: translations/zh/6-consumer/lessons/1-speech-recognition
exercism-python:
  list comprehensions: concepts/list-comprehensions
  decorators: concepts/decorators
  raise an exception: concepts/raising-and-handling-errors
  complex numbers: concepts/complex-numbers
  format a string: concepts/string-formatting
tasks:
  task formats: docs/Reference/Task Formats
  other plugins: docs/Other Plugins
  debugging: contributing/Debugging
virt-docs:
  hypercalls: virtualization/hyper-v-on-windows/tlfs/hypercalls
  container networking: virtualization/windowscontainers/container-networking
