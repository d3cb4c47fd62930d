# Load an order of household appliances into the cheapest containers. Sizes are in centimetres, weights in kilograms.
problem:
  type: binpack3d
  items: data/order.csv
  bins:
    - {name: 20ft, length: 589.8, width: 235.2, height: 239.3, max_weight: 28200, cost: 1450}
    - {name: 40ft, length: 1203.2, width: 235.2, height: 239.3, max_weight: 26700, cost: 2400}
algorithm: ruin-and-recreate
stop: {seconds: 5}
