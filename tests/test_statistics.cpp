#include "core/base/files.h"
#include "core/statistics/clusters.h"
#include "core/statistics/group_tests.h"
#include "core/statistics/paired_tests.h"
#include "core/statistics/summary.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

namespace {

template <typename Number = double>
std::vector<Number> numbersOf(const QJsonValue& list)
{
    std::vector<Number> numbers;
    for (const QJsonValue item : list.toArray())
        numbers.push_back(static_cast<Number>(item.toDouble()));
    return numbers;
}

template <typename Number = double>
std::vector<std::vector<Number>> rowsOf(const QJsonValue& table)
{
    std::vector<std::vector<Number>> rows;
    for (const QJsonValue row : table.toArray())
        rows.push_back(numbersOf<Number>(row));
    return rows;
}

/// What gynseg finds for a case of the reference file, as `first`, and what the file expects.
std::vector<Pair> resultsOf(const QJsonValue& one)
{
    const QString kind = one["kind"].toString();
    const QJsonValue input = one["input"];
    const QJsonValue expected = one["expected"];
    const std::vector<double> x = numbersOf(input["x"]);
    const std::vector<double> y = numbersOf(input["y"]);
    std::vector<Pair> pairs(std::min(x.size(), y.size()));
    for (std::size_t i = 0; i < pairs.size(); ++i)
        pairs[i] = {x[i], y[i]};

    std::vector<Pair> results;
    const auto add = [&](const std::optional<double>& found, const QJsonValue& wanted) {
        results.push_back({valueOf(found), wanted.toDouble()});
    };
    const auto addEstimate = [&](const std::optional<Estimate>& found, const QJsonValue& wanted,
                                 const char* key) {
        add(found.value_or(Estimate()).value, wanted[key]);
        add(found.value_or(Estimate()).low, wanted["ci95"][0]);
        add(found.value_or(Estimate()).high, wanted["ci95"][1]);
    };
    const auto addTest = [&](const std::optional<TestResult>& found, const QJsonValue& wanted,
                             const char* key) {
        add(found.value_or(TestResult()).statistic, wanted[key]);
        add(found.value_or(TestResult()).p, wanted["p"]);
    };
    if (kind == "icc") {
        const auto rows = rowsOf(input["subjects_by_raters"]);
        std::vector<double> ratings;
        std::ranges::copy(rows | std::views::join, std::back_inserter(ratings));
        for (std::size_t form = 0; form < iccFormNames.size(); ++form)
            addEstimate(intraclassCorrelation(ratings, rows.front().size(), IccForm(form)),
                        expected[QString("ICC(%1)").arg(iccFormNames[form])], "icc");
    } else if (kind == "pearson") {
        addEstimate(pearson(pairs), expected, "r");
    } else if (kind == "wilcoxon") {
        add(wilcoxonSignedRank(pairs),
            expected["p"].isDouble() ? expected["p"] : expected["wilcox_plain"]["p"]);
    } else if (kind == "t_paired") {
        add(pairedTTest(pairs), expected["p"]);
    } else if (kind == "t_student") {
        add(oneWayAnova({x, y}).value_or(TestResult()).p, expected["p"]);
    } else if (kind == "anova") {
        addTest(oneWayAnova(rowsOf(input["groups"])), expected, "F");
    } else if (kind == "chi_square") {
        addTest(chiSquareTest(rowsOf<int>(input["table"])), expected, "chi2");
    } else if (kind == "fisher") {
        add(fisherExactTest(rowsOf<int>(input["table"])), expected["p"]);
    } else if (kind == "holm") {
        const std::vector<double> plain = numbersOf(input["p"]);
        for (const std::optional<double>& adjusted : holmAdjusted({plain.begin(), plain.end()}))
            add(adjusted, expected["adjusted"][std::ssize(results)]);
    } else if (kind == "bland_altman") {
        add(blandAltman(pairs).value_or(BlandAltman()).lower(), expected["lower"]);
        add(blandAltman(pairs).value_or(BlandAltman()).upper(), expected["upper"]);
    } else if (kind == "median_iqr") {
        add(summarise(x).lowerQuartile, expected["q1"]);
        add(summarise(x).median, expected["median"]);
        add(summarise(x).upperQuartile, expected["q3"]);
    }
    return results;
}

} // namespace

class TestStatistics : public QObject {
    Q_OBJECT

private slots:
    void iccMatchesShroutAndFleissTable()
    {
        const std::vector<double> ratings{9, 2, 5, 8, 6,  1, 3, 2, 8, 4, 6, 8,
                                          7, 1, 2, 6, 10, 5, 6, 9, 6, 2, 4, 7};
        const std::array printed{0.17, 0.29, 0.71, 0.44, 0.62, 0.91};
        for (std::size_t form = 0; form < printed.size(); ++form)
            COMPARE_NEAR(
                intraclassCorrelation(ratings, 4, IccForm(form)).value_or(Estimate()).value,
                printed[form], 0.005);
    }

    void concordanceFallsWithAnOffsetThatPearsonIgnores()
    {
        // Both variances and the covariance are 1.25, and the means are 1 apart.
        const std::vector<Pair> pairs{{1, 2}, {2, 3}, {3, 4}, {4, 5}};
        QCOMPARE(concordance(pairs).value_or(Estimate()).value, 2.5 / 3.5);
        QCOMPARE(pearson(pairs).value_or(Estimate()).value, 1.0);
    }

    void agreementNeedsVariance()
    {
        QVERIFY(!intraclassCorrelation(std::vector(10, 0.1), 2) &&
                !pearson(std::vector<Pair>(5, {0.1, 0.1})));
        QCOMPARE(intraclassCorrelation(std::vector<double>{1, 1, 2, 2, 4, 4}, 2)
                     .value_or(Estimate())
                     .value,
                 1.0);
    }

    void groupTestsMatchTextbookCases()
    {
        QCOMPARE(valueOf(fisherExactTest({{3, 1}, {1, 3}})), 34.0 / 70); // the tea tasting
        QCOMPARE(chiSquareTest({{3, 1}, {1, 3}}).value_or(TestResult()).statistic, 2.0);
        QCOMPARE(oneWayAnova({{1, 2, 3}, {3, 4, 5}}).value_or(TestResult()).statistic, 6.0);
    }

    void copiesOfAPatientsImageDoNotNarrowTheInterval()
    {
        std::vector<double> values;
        std::vector<std::int64_t> patients;
        for (int patient = 0; patient < 100; ++patient) {
            values.insert(values.end(), 9, patient % 2);
            patients.insert(patients.end(), 9, patient);
        }
        // The standard error of 100 tosses of a coin is 0.05.
        COMPARE_NEAR(valueOf(Clusters(patients).meanOf(values).value_or(Estimate()).high),
                     0.5 + 1.96 * 0.05, 0.011);
    }

    void summaryUsesSampleSdAndLinearQuartiles()
    {
        const Summary summary = summarise({7, 1, 3, 5});
        QCOMPARE(valueOf(summary.sd), std::sqrt(20.0 / 3));
        QCOMPARE(valueOf(summary.median), 4.0);
        QCOMPARE(valueOf(summary.lowerQuartile), 2.5);
    }

    void allMatchPingouinSciPyAndR()
    {
        const QString file = sharedData("reference/statistics.json");
        if (file.isEmpty())
            QSKIP("the public data is not in ../shared/data");
        for (const QJsonValue one : QJsonValue::fromJson(readFile(file))["cases"].toArray()) {
            if (one["kind"].toString() == "t_welch") // which gynseg does not offer
                continue;
            const std::vector<Pair> results = resultsOf(one);
            const QString name = one["kind"].toString() + ' ' + one["name"].toString();
            QVERIFY2(!results.empty(), qPrintable(name));
            for (const auto& [found, expected] : results)
                QVERIFY2(
                    std::abs(found / expected - 1) < 1e-8,
                    qPrintable(name + QString::asprintf(": %.12g for %.12g", found, expected)));
        }
    }
};

QTEST_GUILESS_MAIN(TestStatistics)
#include "test_statistics.moc"
