#include "core/workflows/import.h"
#include "core/workflows/split.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestSplit : public QObject {
    Q_OBJECT

    /// 40 patients with two cases each; every fourth patient has a high grade.
    static std::shared_ptr<Study> cohort(const Scratch& scratch, int testCases = 0)
    {
        importPaths(scratch.study(), {scratch.writeDiscCohort(80, testCases, 2)}, {}, {});
        return Study::open(scratch.study());
    }

    static QStringList casesIn(Study& study, Split split, const QString& grade = {})
    {
        QStringList names;
        for (const Case& entry : listCases(study)) {
            if (entry.split == split && (grade.isEmpty() || entry.fields["grade"] == grade))
                names << entry.name;
        }
        return names;
    }

private slots:
    void sharesCountPatientsAndFollowTheStrata()
    {
        const Scratch scratch;
        const auto study = cohort(scratch);
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const SplitCounts counts = splitPatients(*study, {.test = 0.2,
                                                              .validation = 0.1,
                                                              .stratify = "grade",
                                                              .seed = seed,
                                                              .overwrite = true});
            QCOMPARE((std::array{counts.train, counts.validation, counts.test}),
                     (std::array{28, 4, 8}));
            QCOMPARE(casesIn(*study, Split::Test).size(), 16);
            QCOMPARE(casesIn(*study, Split::Test, "high").size(), 4);
        }
    }

    void seedDecidesAndTheSplitIsFrozen()
    {
        const Scratch scratch;
        const auto study = cohort(scratch);
        splitPatients(*study, {.seed = 1});
        const QStringList first = casesIn(*study, Split::Test);
        VERIFY_CONTAINS(errorOf([&] { splitPatients(*study, {.seed = 2}); }), "frozen");
        QCOMPARE(splitPatients(*study, {.seed = 1}).kept, 40);
        splitPatients(*study, {.seed = 2, .overwrite = true});
        QCOMPARE_NE(casesIn(*study, Split::Test), first);
        splitPatients(*study, {.seed = 1, .overwrite = true});
        QCOMPARE(casesIn(*study, Split::Test), first);
    }

    void trainingKeepsAManifestsTestCases()
    {
        const Scratch scratch;
        const auto study = cohort(scratch, 2);
        study->write([&] { freezeSplit(*study, completeSplit(*study, listCases(*study))); });
        QCOMPARE(casesIn(*study, Split::Test), (QStringList{"disc78", "disc79"}));
        QCOMPARE(casesIn(*study, Split::Train).size(), 78);
    }
};

QTEST_GUILESS_MAIN(TestSplit)
#include "test_split.moc"
