#include "core/workflows/import.h"
#include "core/workflows/training_plan.h"
#include "tests/support/cases.h"
#include "tests/support/fixtures.h"

#include <rapidcheck.h>

#include <QObject>
#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestCohort : public QObject {
    Q_OBJECT

    /// Ages rise by 3 from 40; the last four patients are test patients.
    static void importTwelve(const Scratch& scratch)
    {
        scratch.writeDiscCohort(13, 0);
        const QStringList types{"G1", "G2", "G1", "G2", "G1", "G2",
                                "G3", "G3", "G1", "G3", "G3", "G3"};
        QString manifest = "case,patient,split,US,mask,age,type\n";
        for (int i = 0; i < 12; ++i)
            manifest += QString("c%1,p%1,%2,%1.png,%1-mask.png,%3,%4\n")
                            .arg(i)
                            .arg(i < 8 ? "train" : "test")
                            .arg(40 + 3 * i)
                            .arg(types[i]);
        manifest += "c12,p0,train,12.png,,40,G1\n";
        runGynseg(
            {"import", scratch.study(), scratch.write("discs/twelve.csv", manifest.toUtf8())});
    }

    static QString listed(const Scratch& scratch, const QString& options)
    {
        QStringList names;
        for (const QJsonValue row :
             run(scratch, "cohort list STUDY " + options).json["cases"].toArray())
            names << row["case"].toString();
        return names.join(' ');
    }

    static QJsonValue rowWith(const QJsonValue& rows, const QString& key, const QString& value)
    {
        for (const QJsonValue row : rows.toArray()) {
            if (row[key] == value)
                return row;
        }
        return {};
    }

private slots:
    void viewsFilterSortAndSelect()
    {
        const Scratch scratch;
        importTwelve(scratch);
        QCOMPARE(listed(scratch, R"(--where "age>=58 type=g3" --sort age --descending)"),
                 "c11 c10 c9 c7 c6");
        QCOMPARE(listed(scratch, "--where status=unread"), "c12");
        VERIFY_CONTAINS(run(scratch, "cohort list STUDY --where size>3").errors,
                        "no column 'size'");
        VERIFY_RUNS(run(scratch, "cohort views STUDY --save old --where age>66 --sort case"));
        QCOMPARE(listed(scratch, "--view old"), "c9 c10 c11");

        QCOMPARE(
            run(scratch, "cohort exclude STUDY --cases view:old --reason motion").json["changed"],
            3);
        QCOMPARE(listed(scratch, "--where reason=motion"), "c9 c10 c11");
        QCOMPARE(run(scratch, "export STUDY --format png --out HERE/out --cases c9").exitCode, 1);
        QCOMPARE(rowWith(run(scratch, "cohort status STUDY").json["progress"], "status",
                         "excluded")["test"],
                 3);
        QCOMPARE(run(scratch, "cohort include STUDY --cases all").json["changed"], 3);
        const QJsonArray entries =
            run(scratch, R"(audit STUDY --search "c9 motion")").json["audit"].toArray();
        QCOMPARE(entries.size(), 1);
        VERIFY_CONTAINS(entries[0]["detail"].toString(),
                        R"("after":"excluded","before":"included")");
    }

    void characteristicsCountPatientsAndMatchScipy()
    {
        const Scratch scratch;
        importTwelve(scratch);
        VERIFY_RUNS(run(scratch, "cohort group STUDY --name grade --field type --map G1=low --map "
                                 "G2=low --map G3=high"));
        const QJsonValue rows =
            run(scratch, "cohort characteristics STUDY").json["characteristics"];
        QCOMPARE(rowWith(rows, "field", "patients")["n"], 8);
        QCOMPARE(rowWith(rows, "field", "age")["mean"], 50.5);
        COMPARE_NEAR(rowWith(rows, "field", "age")["p"].toDouble(), 0.0011092680040973714, 1e-9);
        QCOMPARE(rowWith(rows, "value", "low")["n"], 6);
        COMPARE_NEAR(rowWith(rows, "value", "low")["p"].toDouble(), 0.2222222222222222, 1e-9);
    }

    void checksFindEachKindOfTrouble()
    {
        const Scratch scratch;
        const auto study = Study::openOrCreate(scratch.study());
        const auto series = [&](const QString& name, int number, double thickness = 4) {
            const Geometry grid{{8, 8, 4}, {1, 1, thickness}};
            return storeSeries(*study, name,
                               volumeOf(grid, [&](int x, int, int) { return float(x * number); }));
        };
        for (int i = 1; i <= 4; ++i)
            storeCase(*study, QString("sound%1").arg(i), {series("T2", i), series("ADC", 10 + i)});
        storeCase(*study, "lacking", {series("T2", 5)});
        storeCase(*study, "thick", {series("T2", 6, 12), series("ADC", 16, 12)});
        storeCase(*study, "copied", {series("T2", 1), series("ADC", 17)});
        const Case empty = storeCase(*study, "empty", {series("T2", 8), series("ADC", 18)});
        storeGroundTruth(*study, empty, Mask(empty.grid()));
        QStringList found;
        for (const QJsonValue row : run(scratch, "cohort check STUDY").json["checks"].toArray())
            found << row["case"].toString() + ": " + row["check"].toString();
        found.sort();
        QCOMPARE(found, (QStringList{"copied: same image", "empty: empty mask",
                                     "lacking: missing sequence", "thick: odd geometry"}));
    }

    void noOrderOfImportsSplitsAndTrainingsLeaksAPatient()
    {
        const Scratch images;
        images.writeDiscCohort(30, 0);
        const auto number = [](int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); };
        qputenv("RC_PARAMS", "seed=1 max_success=25");
        QVERIFY(rc::check([&] {
            const Scratch scratch;
            const auto study = Study::openOrCreate(scratch.study());
            std::map<QString, Split> sets;
            std::set<QString> trained;
            for (int next = 0; next < 30;) {
                QString manifest = "case,patient,split,US,mask\n";
                for (const int end = std::min(30, next + 3 + number(8)); next < end; ++next)
                    manifest +=
                        QString("c%1,p%2,%3,%1.png,%1-mask.png\n")
                            .arg(next)
                            .arg(number(14))
                            .arg(QStringList{"test", "train", "validation"}.value(number(9)));
                importPaths(scratch.study(), {images.write("discs/part.csv", manifest.toUtf8())},
                            {}, {});
                errorOf([&] {
                    if (number(2) == 0)
                        splitPatients(*study, {.test = 0.3, .seed = std::uint64_t(number(2))});
                    const TrainingPlan plan =
                        planTraining(*study, {.folds = 1 + number(3), .device = "cpu"},
                                     listCases(*study), {}, {});
                    study->write([&] { freezeSplit(*study, plan.split); });
                    std::map<QString, int> folds;
                    for (std::size_t i = 0; i < plan.cases.size(); ++i) {
                        trained.insert(plan.cases[i].patient);
                        RC_ASSERT(folds.emplace(plan.cases[i].patient, plan.spec.caseFolds[i])
                                      .first->second == plan.spec.caseFolds[i]);
                    }
                });
                for (const Case& entry : listCases(*study)) {
                    RC_ASSERT(!(entry.split == Split::Test && trained.contains(entry.patient)));
                    if (entry.split != Split::None)
                        RC_ASSERT(sets.emplace(entry.patient, entry.split).first->second ==
                                  entry.split);
                    else
                        RC_ASSERT(!sets.contains(entry.patient));
                }
            }
            RC_PRE(!trained.empty());
        }));
    }
};

QTEST_GUILESS_MAIN(TestCohort)
#include "test_cohort.moc"
