#include "stats/MixedModel.h"

#include "core/Tr.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <numeric>

namespace twinscope {
namespace {

using Matrix = Eigen::MatrixXd;
using Index = Eigen::Index;

constexpr double infinite = std::numeric_limits<double>::infinity();

/// The groups whose Z'Z is the same, as all are in a balanced design. The likelihood needs only these sums,
/// so its cost does not grow with the data. D stands for the fixed terms with the response as a last column.
struct Pattern {
    Matrix zz;
    std::vector<Matrix> zd; ///< Z'D of each group.
    Matrix products;        ///< For many groups: column a + b q is the sum of (row a)'(row b), flattened.

    /// The sum of D'Z m Z'D over the groups.
    Matrix weighted(const Matrix& m) const
    {
        const Index size = zd.front().cols();
        if (zd.size() == 1)
            return zd.front().transpose().lazyProduct(m.lazyProduct(zd.front()).eval());
        const Matrix flat = products.lazyProduct(Eigen::Map<const Matrix>(m.data(), m.size(), 1));
        return Eigen::Map<const Matrix>(flat.data(), size, size);
    }

    void sumProducts()
    {
        if (zd.size() == 1)
            return;
        const Index q = zz.rows();
        const Index size = zd.front().cols();
        products = Matrix::Zero(size * size, q * q);
        for (const Matrix& group : zd) {
            for (Index column = 0; column < q * q; ++column) {
                for (Index row = 0; row < size * size; ++row)
                    products(row, column) += group(column % q, row % size) * group(column / q, row / size);
            }
        }
    }
};

/// The random effects' covariance is the residual variance times L L'.
struct Model {
    Index observations = 0;
    Matrix dd;
    std::vector<Pattern> patterns;
    std::function<Matrix(const Column&)> factor; ///< L, from the parameters.
    Column start;
    /// For each variance, the parameters whose squares add up to it. The last of them is on L's diagonal.
    std::vector<std::vector<int>> parts;
    QList<MixedFit::Variance> variances;

    Index fixedCount() const { return dd.rows() - 1; }
    double freedom() const { return static_cast<double>(observations - fixedCount()); }
};

/// The lower Cholesky factor, or nothing for a matrix that is not positive definite.
std::optional<Matrix> cholesky(const Matrix& matrix)
{
    const Eigen::LLT<Matrix> factored(matrix);
    if (factored.info() != Eigen::Success)
        return std::nullopt;
    return Matrix(factored.matrixL());
}

/// Forward substitution.
Matrix solveLower(const Matrix& lower, Matrix right)
{
    for (Index i = 0; i < lower.rows(); ++i) {
        for (Index j = 0; j < i; ++j)
            right.row(i) -= lower(i, j) * right.row(j);
        right.row(i) /= lower(i, i);
    }
    return right;
}

double logDeterminant(const Matrix& lower, Index size)
{
    double sum = 0;
    for (Index i = 0; i < size; ++i)
        sum += 2 * std::log(lower(i, i));
    return sum;
}

struct Profile {
    double deviance = infinite; ///< Up to a constant.
    Matrix lower; ///< The Cholesky factor of D' V^-1 D. Its last element is the residual's root.
};

Profile profile(const Model& model, const Column& parameters)
{
    const Matrix factor = model.factor(parameters);
    const Matrix transposed = factor.transpose();
    Matrix reduced = model.dd;
    double deviance = 0;
    for (const Pattern& pattern : model.patterns) {
        Matrix inner = transposed.lazyProduct(pattern.zz.lazyProduct(factor).eval());
        inner.diagonal().array() += 1;
        const auto lower = cholesky(inner);
        if (!lower)
            return {};
        const Matrix half = solveLower(*lower, transposed);
        reduced -= pattern.weighted(half.transpose().lazyProduct(half));
        deviance += static_cast<double>(pattern.zd.size()) * logDeterminant(*lower, lower->rows());
    }
    const auto lower = cholesky(reduced);
    if (!lower)
        return {};
    const Index p = model.fixedCount();
    deviance += logDeterminant(*lower, p) + 2 * model.freedom() * std::log((*lower)(p, p));
    return std::isfinite(deviance) ? Profile{deviance, *lower} : Profile{};
}

struct Point {
    Column at;
    double value = 0;
};

/// Nelder and Mead (1965).
Point descend(const Model& model, const Column& start)
{
    const auto point = [&](const Column& at) { return Point{at, profile(model, at).deviance}; };
    const auto along = [&](const Column& from, const Column& to, double share) {
        Column at = from;
        for (std::size_t i = 0; i < at.size(); ++i)
            at[i] += share * (to[i] - from[i]);
        return point(at);
    };
    const std::size_t size = start.size();
    std::vector<Point> simplex{point(start)};
    for (std::size_t i = 0; i < size; ++i) {
        Column at = start;
        at[i] += 0.1 + 0.2 * std::abs(at[i]);
        simplex.push_back(point(at));
    }
    for (int step = 0;; ++step) {
        std::ranges::stable_sort(simplex, {}, &Point::value);
        Point& worst = simplex.back();
        if (step == 2000 || worst.value - simplex.front().value < 1e-9)
            return simplex.front();
        Column centre(size);
        for (std::size_t vertex = 0; vertex < size; ++vertex) {
            for (std::size_t i = 0; i < size; ++i)
                centre[i] += simplex[vertex].at[i] / static_cast<double>(size);
        }
        const Point reflected = along(centre, worst.at, -1);
        if (reflected.value < simplex.front().value) {
            const Point expanded = along(centre, worst.at, -2);
            worst = expanded.value < reflected.value ? expanded : reflected;
        } else if (reflected.value < simplex[size - 1].value) {
            worst = reflected;
        } else if (const Point contracted =
                       along(centre, worst.at, reflected.value < worst.value ? -0.5 : 0.5);
                   contracted.value < std::min(reflected.value, worst.value)) {
            worst = contracted;
        } else {
            for (std::size_t vertex = 1; vertex <= size; ++vertex)
                simplex[vertex] = along(simplex.front().at, simplex[vertex].at, 0.5);
        }
    }
}

/// A simplex can collapse short of the minimum, so it starts afresh until that gains nothing. The parameters
/// are free in sign, which makes a variance of 0 an ordinary minimum; one that is as good as 0 is then set to
/// it.
Column minimise(const Model& model)
{
    Point best = descend(model, model.start);
    for (int round = 0; round < 8; ++round) {
        const double before = best.value;
        best = descend(model, best.at);
        if (before - best.value < 1e-7)
            break;
    }
    const auto tryZero = [&](const std::vector<int>& parameters) {
        Column at = best.at;
        for (const int parameter : parameters)
            at[parameter] = 0;
        if (profile(model, at).deviance < best.value + 1e-6)
            best.at = at;
    };
    for (const std::vector<int>& parameters : model.parts) {
        tryZero({parameters.back()});
        tryZero(parameters);
    }
    return best.at;
}

QList<ModelTerm> withoutZeros(QList<ModelTerm> terms)
{
    terms.removeIf([](const ModelTerm& term) {
        return std::ranges::all_of(term.values, [](double value) { return value == 0; });
    });
    return terms;
}

Matrix columnsOf(const QList<ModelTerm>& terms)
{
    Matrix matrix(terms.front().values.size(), terms.size());
    for (Index column = 0; column < matrix.cols(); ++column)
        std::ranges::copy(terms[column].values, matrix.col(column).data());
    return matrix;
}

MixedFit tooFew()
{
    return {Tr::tr("There are too few answers to fit the model.")};
}

MixedFit fit(Model model, const QList<ModelTerm>& fixed, const Matrix& data)
{
    model.observations = data.rows();
    model.dd = data.transpose().lazyProduct(data);
    const Index p = model.fixedCount();
    const auto design = cholesky(model.dd.topLeftCorner(p, p));
    if (model.freedom() < 3 || !design || design->diagonal().minCoeff() < 1e-4)
        return tooFew();
    // With no residual variation the likelihood has no maximum.
    const auto hasResidual = [&](const Matrix& lower) {
        return lower(p, p) * lower(p, p) > 1e-10 * model.dd(p, p) + 1e-16;
    };
    MixedFit noVariation{
        Tr::tr("The answers leave no unexplained variation, so the model cannot be fitted.")};
    if (const auto plain = cholesky(model.dd); !plain || !hasResidual(*plain))
        return noVariation;
    const Column parameters = minimise(model);
    const Matrix lower = profile(model, parameters).lower;
    if (lower.size() == 0 || !hasResidual(lower))
        return noVariation;

    MixedFit result{.observations = model.observations, .variances = model.variances};
    const double residual = lower(p, p) * lower(p, p) / model.freedom();
    const Matrix inverse = solveLower(lower.topLeftCorner(p, p), Matrix::Identity(p, p));
    for (Index term = 0; term < p; ++term) {
        double value = 0;
        double spread = 0;
        for (Index row = 0; row < p; ++row) {
            value += inverse(row, term) * lower(p, row);
            spread += inverse(row, term) * inverse(row, term);
        }
        const double error = std::sqrt(residual * spread);
        const double half = 1.959964 * error;
        result.effects.append(
            {fixed[term].name, fixed[term].title, {value, {value - half, value + half}}, error});
    }
    for (qsizetype variance = 0; variance < result.variances.size(); ++variance) {
        for (const int parameter : model.parts[variance])
            result.variances[variance].value += residual * parameters[parameter] * parameters[parameter];
        result.isSingular = result.isSingular || parameters[model.parts[variance].back()] == 0;
    }
    result.variances.append({"residual", Tr::tr("Unexplained"), residual});
    return result;
}

} // namespace

MixedFit fitRandomSlopes(const Column& response, const QList<ModelTerm>& fixed,
                         const QList<ModelTerm>& random, const std::vector<int>& groups)
{
    const QList<ModelTerm> fixedTerms = withoutZeros(fixed);
    const QList<ModelTerm> randomTerms = withoutZeros(random);
    if (fixedTerms.isEmpty() || randomTerms.isEmpty())
        return tooFew();
    const Matrix data = columnsOf(fixedTerms + QList<ModelTerm>{{.values = response}});
    const Matrix z = columnsOf(randomTerms);
    const Index q = z.cols();
    std::map<int, std::pair<Matrix, Matrix>> sums;
    for (Index row = 0; row < data.rows(); ++row) {
        auto& [zz, zd] = sums[groups[row]];
        if (zz.size() == 0) {
            zz.setZero(q, q);
            zd.setZero(q, data.cols());
        }
        for (Index term = 0; term < q; ++term) {
            zz.row(term) += z(row, term) * z.row(row);
            zd.row(term) += z(row, term) * data.row(row);
        }
    }
    // The covariances cannot be told apart without more groups, and more in each, than there are of them.
    if (std::ssize(sums) <= q || data.rows() <= std::ssize(sums) * q)
        return tooFew();

    Model model;
    for (const auto& entry : sums) {
        const Matrix& zz = entry.second.first;
        auto same = std::ranges::find_if(model.patterns, [&](const Pattern& each) { return each.zz == zz; });
        if (same == model.patterns.end())
            same = model.patterns.insert(same, Pattern{zz});
        same->zd.push_back(entry.second.second);
    }
    for (Pattern& pattern : model.patterns)
        pattern.sumProducts();
    for (Index row = 0; row < q; ++row) {
        std::vector<int>& parameters = model.parts.emplace_back(row + 1);
        std::iota(parameters.begin(), parameters.end(), static_cast<int>(model.start.size()));
        model.start.resize(model.start.size() + row);
        model.start.push_back(1);
        model.variances.append({randomTerms[row].name, randomTerms[row].title});
    }
    model.factor = [q](const Column& parameters) {
        Matrix factor = Matrix::Zero(q, q);
        auto parameter = parameters.begin();
        for (Index row = 0; row < q; ++row) {
            for (Index column = 0; column <= row; ++column)
                factor(row, column) = *parameter++;
        }
        return factor;
    };
    return fit(std::move(model), fixedTerms, data);
}

MixedFit fitCrossedIntercepts(const Column& response, const QList<ModelTerm>& fixed,
                              const QList<RandomFactor>& groupings)
{
    const QList<ModelTerm> fixedTerms = withoutZeros(fixed);
    if (fixedTerms.isEmpty())
        return tooFew();
    const Matrix data = columnsOf(fixedTerms + QList<ModelTerm>{{.values = response}});
    Model model;
    std::vector<int> owners;                               // The parameter of each column of Z.
    std::vector<std::vector<Index>> ones(response.size()); // The columns of Z in which each row has a 1.
    for (const RandomFactor& grouping : groupings) {
        std::map<int, Index> columns;
        for (const int level : grouping.levels)
            columns.emplace(level, std::ssize(owners) + std::ssize(columns));
        if (columns.size() < 2)
            continue;
        if (columns.size() == response.size())
            return tooFew();
        for (std::size_t row = 0; row < response.size(); ++row)
            ones[row].push_back(columns[grouping.levels[row]]);
        const auto parameter = static_cast<int>(model.start.size());
        owners.resize(owners.size() + columns.size(), parameter);
        model.parts.push_back({parameter});
        model.start.push_back(1);
        model.variances.append({grouping.name, grouping.title});
    }
    if (owners.empty())
        return tooFew();

    const Index q = std::ssize(owners);
    Pattern& pattern = model.patterns.emplace_back();
    pattern.zz.setZero(q, q);
    pattern.zd.emplace_back().setZero(q, data.cols());
    for (Index row = 0; row < data.rows(); ++row) {
        for (const Index column : ones[row]) {
            pattern.zd.front().row(column) += data.row(row);
            for (const Index other : ones[row])
                pattern.zz(column, other) += 1;
        }
    }
    model.factor = [q, owners](const Column& parameters) {
        Matrix factor = Matrix::Zero(q, q);
        for (Index column = 0; column < q; ++column)
            factor(column, column) = parameters[owners[column]];
        return factor;
    };
    return fit(std::move(model), fixedTerms, data);
}

} // namespace twinscope
