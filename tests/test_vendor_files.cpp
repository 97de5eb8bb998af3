#include "core/base/files.h"
#include "core/workflows/annotation.h"
#include "core/workflows/case_loading.h"
#include "core/workflows/export.h"
#include "core/workflows/preparation.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>
#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestVendorFiles : public QObject {
    Q_OBJECT

    static QJsonObject expectedCases()
    {
        return QJsonValue::fromJson(readFile(unpackedData("dicom") + "/expected.json"))["cases"]
            .toObject();
    }

    static Vec3 toVector(const QJsonValue& list)
    {
        return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
    }

    static Vec3 centroidOf(const Volume& volume)
    {
        const std::vector<float> values = volume.grey();
        Vec3 sum;
        double total = 0;
        boxMask(volume.geometry, {{}, volume.geometry.size})
            .forEachInside([&](const Index3& index) {
                const double weight = std::abs(values[volume.geometry.offsetOf(index)]);
                sum = sum + toVec3(index) * weight;
                total += weight;
            });
        return volume.geometry.toPatient()(sum * (1 / total));
    }

    static void compareGeometry(const QJsonValue& found, const QJsonValue& expected)
    {
        QCOMPARE(found["spacing"].isNull(), expected["spacing"].isNull());
        for (const char* key : {"size", "spacing", "origin"}) {
            for (qsizetype i = 0; i < expected[key].toArray().size(); ++i)
                COMPARE_NEAR(found[key][i].toDouble(), expected[key][i].toDouble(), 0.002);
        }
        for (qsizetype i = 0; i < expected["direction"].toArray().size(); ++i)
            QCOMPARE_LT(
                (toVector(found["direction"][i]) - toVector(expected["direction"][i])).length(),
                1e-4);
    }

private slots:
    void initTestCase()
    {
        if (unpackedData("dicom").isEmpty())
            QSKIP("the public data is not in ../shared/data");
    }

    void imagesMatchIndependentReaders_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QJsonValue>("expected");
        const QJsonObject cases = expectedCases();
        for (const QString& name : cases.keys()) {
            if (cases[name]["image"].isObject())
                QTest::newRow(qPrintable(name)) << name + "/image" << cases[name]["image"];
            for (const QString& file : cases[name]["files"].toObject().keys())
                QTest::newRow(qPrintable(file)) << name + '/' + file << cases[name]["files"][file];
        }
    }

    void imagesMatchIndependentReaders()
    {
        QFETCH(QString, path);
        QFETCH(const QJsonValue, expected);
        path = unpackedData("dicom") + '/' + path;
        const QJsonArray found = runGynseg({"inspect", path}).json["series"].toArray();
        const QJsonArray volumes = expected["volumes"].toArray(QJsonArray{expected});
        QCOMPARE(found.size(), volumes.size());
        compareGeometry(found[0], expected);

        ImportPlan plan;
        planPaths(plan, {path}, {});
        if (expected["patient_name"].isString())
            QCOMPARE(plan.cases.at(0).patientIdentifiers["PatientName"].remove(
                         QRegularExpression("[=^]+$")),
                     expected["patient_name"].toString().remove(QRegularExpression("[=^]+$")));
        Decoder decoder;
        for (const QJsonValue volume : volumes) {
            if (volume["rgb_mean"].isArray()) {
                const QJsonValue mean = found.first()["mean"];
                QCOMPARE_LT((toVector(mean) - toVector(volume["rgb_mean"])).length(), 1.0);
                continue;
            }
            const double mean = volume["mean"].toDouble();
            const auto matches = [&](const QJsonValue& one) {
                return std::abs(one["mean"].toDouble() - mean) <=
                           (expected["lossy_codec"].toBool() ? 0.1
                                                             : 1e-5 * std::abs(mean) + 1e-6) &&
                       std::abs(one["b_value"].toDouble(-1) - volume["b_value"].toDouble(-1)) <
                           0.01;
            };
            const auto index = std::find_if(found.begin(), found.end(), matches) - found.begin();
            QCOMPARE_LT(index, found.size());
            if (volume["intensity_centroid"].isArray()) {
                const PlannedCase& planned = plan.cases.at(0);
                QCOMPARE_LT(
                    (centroidOf(loadSeries(decoder, planned, planned.series.at(index), {})) -
                     toVector(volume["intensity_centroid"]))
                        .length(),
                    0.02);
            }
        }
    }

    void masksMatchIndependentReaders()
    {
        const QJsonObject cases = expectedCases();
        Decoder decoder;
        int compared = 0;
        for (const QString& name : cases.keys()) {
            const QString folder = unpackedData("dicom") + '/' + name;
            const QJsonObject masks = cases[name]["masks"].toObject();
            MaskTarget target;
            if (ImportPlan plan; !masks.isEmpty() && cases[name]["image"].isObject()) {
                planPaths(plan, {folder + "/image"}, {});
                target.grids << loadSeries(decoder, plan.cases.at(0), plan.cases.at(0).series.at(0),
                                           {})
                                    .geometry;
            }
            for (const QString& file : masks.keys()) {
                for (const QJsonValue segment : masks[file]["segments"].toArray()) {
                    const QString label =
                        segment["name"].toString(QString::number(segment["label"].toInt()));
                    const Mask mask =
                        readMask(decoder, folder + "/mask/" + file, {{label}}, target).mask;
                    const QByteArray what = (name + '/' + file + ": " + label).toUtf8();
                    QVERIFY2(std::abs(double(mask.count()) - segment["voxels"].toDouble()) <=
                                 (masks[file]["format"] == "RTSTRUCT" ? 20 : 0),
                             what);
                    QVERIFY2((centroidOf(asVolume(mask)) - toVector(segment["centroid"])).length() <
                                 0.02,
                             what);
                    ++compared;
                }
            }
        }
        QCOMPARE_GE(compared, 30);
    }

    void dicomDirGivesEveryPatientAndAccountsForEveryFile()
    {
        const Scratch scratch;
        const ImportPlan plan =
            planImport(scratch.study(), {{unpackedData("dicom") + "/dicomdir/DICOMDIR"}}, {}, {});
        qsizetype files = 0;
        for (const PlannedCase& planned : plan.cases) {
            for (const PlannedSeries& series : planned.series)
                files += series.stack.slices.size();
        }
        QCOMPARE(plan.skipped.size(), 1U);
        VERIFY_CONTAINS(plan.skipped.front().reason, "(4 files)"); // a CT that lacks slices
        QCOMPARE(files + 4, expectedCases().value("dicomdir")["instances"].toInt());
        runImport(scratch.study(), plan, {}, {});
        QCOMPARE(listPatients(*Study::open(scratch.study())).size(), 2U);
    }

    void cineTrainsAndExportsByItsOutlinedFrames()
    {
        const Scratch scratch;
        importPaths(scratch.study(), {unpackedData("dicom") + "/us_sonosite_jpeg_cine_resized"}, {},
                    {});
        const auto study = Study::open(scratch.study());
        const Id id = listCases(*study).at(0).id;
        QCOMPARE(loadCase(*study, id).grid().unit(), "pixels"); // its calibration is stale
        replaceDrawing(*study, {loadCase(*study, id), "reader"},
                       {boxMask(loadCase(*study, id).grid(), {{150, 100, 7}, {170, 120, 9}})});
        approveDrawing(*study, id, "reader");
        QCOMPARE(
            (Preparation{{"US"}, {}, 32, 32}
                 .trainingTensorsOf(*study, loadCase(*study, id), firstGroundTruth(scratch.study()))
                 .at("image")
                 .shape.front()),
            2);
        const ExportReport report = exportStudy(*study, scratch.path("out"),
                                                {.format = "dicom-seg", .identified = true}, {});
        QCOMPARE(report.maskFiles,
                 (QStringList{"P0001-US1-frame0008/seg.dcm", "P0001-US1-frame0009/seg.dcm"}));
    }
};

QTEST_GUILESS_MAIN(TestVendorFiles)
#include "test_vendor_files.moc"
