#include "core/workflows/import.h"
#include "core/workflows/split.h"
#include "core/workflows/suggestions.h"
#include "tests/support/cases.h"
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

    void newPatientsGetTheirSetBeforeAModelHelps()
    {
        const Scratch scratch;
        const auto study = cohort(scratch);
        splitPatients(*study, {});
        const std::vector series{storeSeries(*study, "US", rampVolume(obliqueGrid()))};
        std::vector<Case> later;
        later.reserve(60);
        for (int i = 0; i < 60; ++i)
            later.push_back(storeCase(*study, QString("later%1").arg(i), series));
        const auto refused = [&](const Case& entry) {
            return errorOf([&] { requireAssistable(*study, entry); }).contains("test case");
        };
        QCOMPARE(std::ranges::count_if(later, refused), 6);
    }

    void patientIsOneUnderACodeAndUnderTheirRecordNumber_data()
    {
        QTest::addColumn<QStringList>("order");
        QTest::newRow("code first") << QStringList{"m.csv", "second", "third"};
        QTest::newRow("number first") << QStringList{"second", "m.csv", "third.csv"};
    }

    void patientIsOneUnderACodeAndUnderTheirRecordNumber()
    {
        QFETCH(const QStringList, order);
        const Scratch scratch;
        int number = 0;
        for (const QString name : {"first", "second", "third"}) {
            DicomSeries series = mrSeries("RECORD", ++number, "t2");
            series.identity.studyUid += '.' + QString::number(number);
            scratch.writeDicom(name, rampVolume(obliqueGrid({20, 16, 3 + number})), series);
        }
        scratch.write("m.csv", QByteArray("case,patient,T2\na,code,./first\n"));
        scratch.write("third.csv", QByteArray("case,patient,T2\nb,code,./third\n"));
        for (const QString& path : order.first(2))
            VERIFY_RUNS(run(scratch, "import STUDY HERE/" + path));
        const std::vector<Case> cases = listCases(*Study::open(scratch.study()));
        QCOMPARE(cases.size(), 2U);
        QCOMPARE(cases[0].patient, cases[1].patient);
        VERIFY_RUNS(run(scratch, "withdraw STUDY " + cases[0].patient));
        VERIFY_CONTAINS(run(scratch, "import STUDY HERE/" + order.back()).errors, "has withdrawn");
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
