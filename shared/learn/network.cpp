#include "learn/network.h"

#include <algorithm>
#include <limits>

#include "base/lists.h"
#include "learn/adam.h"
#include "learn/product.h"

namespace playheat {
namespace {

/// What each layer puts out.
std::vector<Matrix> activations(const Network& network, const Matrix& inputs) {
  std::vector<Matrix> outputs;
  for (const DenseLayer& layer : network.layers) {
    Matrix sums = Matrix::zeros(inputs.rows, layer.biases.size());
    for (size_t i = 0; i < sums.rows; ++i) std::ranges::copy(layer.biases, sums.row(i).begin());
    RightFactor(view(layer.weights)).add_product(view(outputs.empty() ? inputs : outputs.back()), sums.values);
    if (&layer != &network.layers.back()) {
      for (float& sum : sums.values) sum = sum > 0 ? sum : 0;
    }
    outputs.push_back(std::move(sums));
  }
  return outputs;
}

double mean_loss(const Matrix& outputs, const Matrix& targets, Loss loss, Matrix& slopes) {
  slopes = Matrix::zeros(outputs.rows, outputs.columns);
  double total = 0;
  for (size_t i = 0; i < outputs.rows; ++i) total += loss(outputs.row(i), targets.row(i), slopes.row(i));
  for (float& slope : slopes.values) slope /= static_cast<float>(outputs.rows);
  return total / outputs.rows;
}

/// Gives each input a mean of 0 and a variance of 1 over the training examples.
class Standardiser {
 public:
  explicit Standardiser(const Matrix& inputs) : means_(column_means(inputs)), factors_(column_variances(inputs)) {
    for (size_t j = 0; j < factors_.size(); ++j) {
      // An input that differs only by rounding would have that rounding blown up.
      const float deviation = std::sqrt(factors_[j]);
      factors_[j] = deviation > 1e-4F * std::abs(means_[j]) ? 1 / deviation : 0;
    }
  }

  void apply(Matrix& inputs) const {
    for (size_t i = 0; i < inputs.rows; ++i) add_scaled(inputs.row(i), means_, -1);
    scale_columns(inputs, factors_);
  }

  /// Makes a layer that was trained on standard inputs take raw ones.
  void fold_into(DenseLayer& layer) const {
    for (size_t j = 0; j < factors_.size(); ++j) {
      for (float& weight : layer.weights.row(j)) weight *= factors_[j];
      add_scaled(layer.biases, layer.weights.row(j), -means_[j]);
    }
  }

 private:
  std::vector<float> means_, factors_;
};

class Descent {
 public:
  Descent(const Network& network, float weight_decay) : weight_decay_(weight_decay) {
    for (const DenseLayer& layer : network.layers) {
      weights_.emplace_back(layer.weights.values.size());
      biases_.emplace_back(layer.biases.size());
    }
  }

  void step(Network& network, const Network& slopes, float rate) {
    for (size_t i = 0; i < network.layers.size(); ++i) {
      DenseLayer& layer = network.layers[i];
      for (float& weight : layer.weights.values) weight *= 1 - rate * weight_decay_;
      weights_[i].step(layer.weights.values, slopes.layers[i].weights.values, rate);
      biases_[i].step(layer.biases, slopes.layers[i].biases, rate);
    }
  }

 private:
  float weight_decay_;
  std::vector<Adam> weights_, biases_;
};

Network starting_network(const Examples& training, const NetworkOptions& options, Random& random) {
  std::vector<uint32_t> widths{training.inputs.columns};
  for (const uint32_t width : options.hidden) widths.push_back(width);
  widths.push_back(training.targets.columns);
  Network network = random_network(widths, random);
  // Starting from a constant answer leaves no random pattern in the result for weak data to unlearn.
  std::ranges::fill(network.layers.back().weights.values, 0.0F);
  std::ranges::copy(options.first_outputs, network.layers.back().biases.begin());
  return network;
}

}  // namespace

Matrix Network::operator()(const Matrix& inputs) const { return std::move(activations(*this, inputs).back()); }

bool is_sound(const Network& network, size_t inputs, size_t outputs) {
  for (const DenseLayer& layer : network.layers) {
    if (layer.biases.empty() || !all_finite(layer.biases)) return false;
    if (!is_sound(layer.weights, inputs, layer.biases.size())) return false;
    inputs = layer.biases.size();
  }
  return !network.layers.empty() && inputs == outputs;
}

Network random_network(std::span<const uint32_t> widths, Random& random) {
  Network network;
  for (size_t i = 0; i + 1 < widths.size(); ++i) {
    DenseLayer layer{Matrix::zeros(widths[i], widths[i + 1]), std::vector<float>(widths[i + 1])};
    for (float& weight : layer.weights.values)
      weight = static_cast<float>(random.normal() * std::sqrt(2.0 / widths[i]));
    network.layers.push_back(std::move(layer));
  }
  return network;
}

Gradient gradient_of(const Network& network, const Examples& examples, Loss loss) {
  const std::vector<Matrix> outputs = activations(network, examples.inputs);
  Matrix slopes;
  Gradient gradient{mean_loss(outputs.back(), examples.targets, loss, slopes),
                    {std::vector<DenseLayer>(outputs.size())}};
  for (size_t i = outputs.size(); i-- > 0;) {
    const Matrix& inputs = i == 0 ? examples.inputs : outputs[i - 1];
    DenseLayer& layer = gradient.slopes.layers[i];
    layer = {product(view(inputs).transposed(), view(slopes)), std::vector<float>(slopes.columns)};
    for (size_t row = 0; row < slopes.rows; ++row) add_scaled(layer.biases, slopes.row(row));
    if (i == 0) break;
    slopes = product(view(slopes), view(network.layers[i].weights).transposed());
    for (size_t j = 0; j < slopes.values.size(); ++j) slopes.values[j] *= inputs.values[j] > 0 ? 1.0F : 0.0F;
  }
  return gradient;
}

TrainedNetwork train_network(Examples training, Examples validation, Loss loss, const NetworkOptions& options) {
  const Standardiser standardiser(training.inputs);
  standardiser.apply(training.inputs);
  standardiser.apply(validation.inputs);
  Random random(options.seed);
  Network network = starting_network(training, options, random);
  Descent descent(network, options.weight_decay);
  std::vector<uint32_t> order = indices(training.inputs.rows);
  const auto count = static_cast<double>(order.size());

  TrainedNetwork trained{network};
  double lowest_loss = std::numeric_limits<double>::infinity();
  for (uint32_t epoch = 0; epoch < options.epochs; ++epoch) {
    random.shuffle(order);
    double total = 0;
    for (size_t first = 0; first < order.size(); first += options.batch) {
      const auto rows = std::span(order).subspan(first, std::min<size_t>(options.batch, order.size() - first));
      const Gradient gradient =
          gradient_of(network, {select_rows(training.inputs, rows), select_rows(training.targets, rows)}, loss);
      const double done = (epoch + static_cast<double>(first) / count) / options.epochs;
      descent.step(network, gradient.slopes, options.rate * static_cast<float>(1 - done));
      total += gradient.loss * static_cast<double>(rows.size());
    }
    trained.curve.training.push_back(static_cast<float>(total / count));
    if (validation.inputs.rows > 0) {
      Matrix slopes;
      const double validation_loss = mean_loss(network(validation.inputs), validation.targets, loss, slopes);
      trained.curve.validation.push_back(static_cast<float>(validation_loss));
      if (validation_loss >= lowest_loss) continue;
      lowest_loss = validation_loss;
    }
    trained.network = network;
  }
  standardiser.fold_into(trained.network.layers.front());
  return trained;
}

}  // namespace playheat
