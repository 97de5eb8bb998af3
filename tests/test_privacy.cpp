#include "core/base/files.h"
#include "core/formats/dicom_items.h"
#include "core/study/stored_image.h"
#include "core/workflows/annotation.h"
#include "core/workflows/blanking.h"
#include "core/workflows/export.h"
#include "core/workflows/import.h"
#include "tests/support/dicom_editing.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestPrivacy : public QObject {
    Q_OBJECT

    static QString writeFrame(const Scratch& scratch, const QString& record, const Volume& frame)
    {
        DicomSeries series = mrSeries(record, 9, "Planted frame");
        series.modality = "US";
        return scratch.writeDicom("in/Planted " + record + "/us", frame, series);
    }

    /// An examination and a frame of one patient, both with ground truth.
    static std::shared_ptr<Study> plantedStudy(const Scratch& scratch)
    {
        scratch.writeDicom("in/Planted MRN4711/mr", rampVolume(obliqueGrid()),
                           mrSeries("MRN4711", 1, "t2 Planted"));
        writeFrame(scratch, "MRN4711", ultrasoundScreen());
        editDicom(scratch.path("in"), [](DcmItem& data) {
            dicom::put(dicom::appendChild(dicom::appendChild(data, DCM_RequestAttributesSequence),
                                          DCM_ScheduledProtocolCodeSequence),
                       DCM_CodeMeaning, "Planted");
            dicom::put(data, DCM_InstitutionName, "Planted");
        });
        importPaths(scratch.study(), {scratch.path("in")}, {}, {});
        auto study = Study::open(scratch.study());
        for (const Case& entry : listCases(*study)) {
            const Index3 centre = {entry.grid().size[0] / 2, entry.grid().size[1] * 3 / 4, 0};
            replaceDrawing(*study, {entry, "reader"},
                           {boxMask(entry.grid(), {centre, {centre[0] + 3, centre[1] + 2, 1}})});
            approveDrawing(*study, entry.id, "reader");
        }
        return study;
    }

    static bool showsText(const Volume& frame)
    {
        return std::ranges::count(frame.grey(), 251.0F) > 0;
    }

    static Volume frameOf(Study& study, const QString& name)
    {
        return loadImage(study, caseNamed(study, name).series.front());
    }

private slots:
    void plantedIdentifiersReachNoDefaultExport()
    {
        const Scratch scratch;
        const auto study = plantedStudy(scratch);
        const ExportReport unconfirmed =
            exportStudy(*study, scratch.path("out/early"), {"png"}, {});
        QCOMPARE(unconfirmed.exported, 1);
        QCOMPARE(unconfirmed.skipped.at(0).path, "P0001-US1");

        QCOMPARE(runGynseg({"blanking", "confirm", scratch.study(), "Test scanner 240x180"})
                     .json["confirmed"],
                 1);
        QString logs;
        for (const QString& format : exportFormats()) {
            const Run run = runGynseg({"export", scratch.study(), "--format", format, "--out",
                                       scratch.path("out/" + format)});
            QCOMPARE(run.exitCode, 0);
            logs += run.output + run.errors;
        }
        const QStringList files = filesUnder(scratch.path("out"))
                                  << scratch.study() + "/study.sqlite";
        QCOMPARE_GT(files.size(), 40);
        for (const QByteArray& planted :
             QByteArrayList{"Planted", "MRN4711", "19600229", "20240317", "ACC7731",
                            uidFrom("MRN4711").toUtf8(), uidFrom("MRN4711frame").toUtf8()}) {
            QVERIFY2(!logs.contains(planted), planted);
            for (const QString& file : files)
                QVERIFY2(!file.contains(planted) && !readFile(file).contains(planted),
                         qPrintable(file + ": " + planted));
        }
        Decoder decoder;
        QVERIFY(showsText(ultrasoundScreen()));
        QVERIFY(!showsText(decoder.imageFile(scratch.path("out/png/P0001-US1/US.png"))));
    }

    void identifiedExportRefersToTheOriginalsAndIsAudited()
    {
        const Scratch scratch;
        const auto study = plantedStudy(scratch);
        QCOMPARE(exportStudy(*study, scratch.path("out"),
                             {.format = "dicom-seg", .identified = true}, {})
                     .exported,
                 2);
        const DicomHeader seg =
            readDicomHeader(scratch.path("out/P0001-MR1/seg.dcm")).value_or(DicomHeader());
        const DicomHeader image =
            readDicomHeader(scratch.path("in/Planted MRN4711/mr/0001.dcm")).value_or(DicomHeader());
        QCOMPARE(seg.series.identity.name, "Planted^Name");
        QCOMPARE(seg.series.identity, image.series.identity);
        QCOMPARE(seg.series.frameOfReference, image.series.frameOfReference);
        QCOMPARE(seg.referencedImage, image.slices.at(0).instanceUid);
        QCOMPARE(study->database().value(
                     "SELECT count(*) FROM audit WHERE action = 'export identified'"),
                 1);

        // With the original images, both masks find their cases in a new study.
        QFile::remove(scratch.path("out/manifest.csv"));
        QCOMPARE(
            importPaths(scratch.path("again"), {scratch.path("in"), scratch.path("out")}, {}, {})
                .masks,
            2);
        QCOMPARE(firstGroundTruth(scratch.path("again")), firstGroundTruth(scratch.study()));
    }

    void blankingKeepsTheSectorPurgesTheOriginalAndHoldsForLaterFrames()
    {
        const Scratch scratch;
        const auto study = plantedStudy(scratch);
        const QString original =
            study->images().pathOf(caseNamed(*study, "P0001-US1").series.front().checksum);
        confirmBlanking(*study, "Test scanner 240x180", {true, {{0.5, 0.9, 0.1, 0.1}}}, {});
        const std::vector<float> before = ultrasoundScreen().grey();
        const std::vector<float> after = frameOf(*study, "P0001-US1").grey();
        QVERIFY(
            std::equal(&before[100 * 240 + 90], &before[100 * 240 + 150], &after[100 * 240 + 90]));
        QCOMPARE(after[5 * 240 + 5], 0.0F);     // the banner
        QCOMPARE(after[165 * 240 + 130], 0.0F); // the rectangle
        QVERIFY(!QFile::exists(original));

        writeFrame(scratch, "MRN2", ultrasoundScreen());
        QCOMPARE(importPaths(scratch.study(), {scratch.path("in")}, {}, {}).imported, 1);
        QCOMPARE(caseNamed(*study, "P0002-US1").burnedInText, BurnedInText::Blanked);
        QVERIFY(!showsText(frameOf(*study, "P0002-US1")) && !QFile::exists(original));
    }

    void overlookedTextIsBlankedInConfirmedAndLaterFramesAndStaysSo()
    {
        const Scratch scratch;
        const auto study = plantedStudy(scratch);
        const QString confirm = R"(blanking confirm STUDY "Test scanner 240x180")";
        VERIFY_RUNS(run(scratch, confirm));
        VERIFY_RUNS(run(scratch, "backup STUDY --out HERE/backup"));
        const auto spot = [&](const char* name) {
            return frameOf(*study, name).grey()[100 * 240 + 120];
        };
        QCOMPARE_GT(spot("P0001-US1"), 0.0F);
        VERIFY_RUNS(run(scratch, confirm + " --again --rectangle 0.4,0.5,0.2,0.1"));
        QCOMPARE(spot("P0001-US1"), 0.0F);
        writeFrame(scratch, "MRN2", ultrasoundScreen());
        importPaths(scratch.study(), {scratch.path("in")}, {}, {});
        QCOMPARE(spot("P0002-US1"), 0.0F);
        VERIFY_RUNS(run(scratch, "restore STUDY --from HERE/backup --overwrite"));
        QCOMPARE(spot("P0001-US1"), 0.0F);
    }

    void screenCapturesAndAnnotatedSlicesAreHeldBack()
    {
        const Scratch scratch;
        for (const QString record : {"MRN1", "MRN2", "MRN3"})
            scratch.writeDicom("in/" + record, rampVolume(obliqueGrid()),
                               mrSeries(record, 1, "t2"));
        editDicom(scratch.path("in/MRN1"), [](DcmItem& data) {
            dicom::put(data, DCM_SOPClassUID, UID_SecondaryCaptureImageStorage);
            data.findAndDeleteElement(DCM_BurnedInAnnotation);
        });
        editDicom(scratch.path("in/MRN2/0003.dcm"),
                  [](DcmItem& data) { dicom::put(data, DCM_BurnedInAnnotation, "YES"); });
        importPaths(scratch.study(), {scratch.path("in")}, {}, {});
        using enum BurnedInText;
        QVERIFY(std::ranges::equal(listCases(*Study::open(scratch.study())),
                                   std::array{Possible, Possible, None}, {}, &Case::burnedInText));
    }

    void manifestCannotNameACaseByItsRecordNumber()
    {
        const Scratch scratch;
        scratch.writeDicom("t2", rampVolume(obliqueGrid()), mrSeries("4711234", 1, "t2"));
        scratch.write("m.csv", QString("case,T2,地址\n4711234,./t2,Beijing\n").toUtf8());
        VERIFY_CONTAINS(run(scratch, "import STUDY HERE/m.csv").errors, "Use a study code");
        editDicom(scratch.path("t2"),
                  [](DcmItem& data) { dicom::put(data, DCM_PatientIdentityRemoved, "YES"); });
        VERIFY_RUNS(run(scratch, "import STUDY HERE/m.csv"));
        QVERIFY(!readFile(scratch.study() + "/study.sqlite").contains("Beijing"));
    }

    void picturesAreConfirmedAnewAfterEachImport()
    {
        const Scratch scratch;
        importPaths(scratch.study(), {scratch.writeDiscCohort(1, 0)}, {}, {});
        const auto study = Study::open(scratch.study());
        confirmBlanking(*study, "pictures", {false}, {});
        importPaths(scratch.study(), {scratch.writeDiscCohort(2, 0)}, {}, {});
        QCOMPARE(caseNamed(*study, "disc1").burnedInText, BurnedInText::Possible);
    }

    void textOutsideTheScannersRegionsIsNeverStored()
    {
        const Scratch scratch;
        Volume frame = ultrasoundScreen();
        frame.geometry = {.size = frame.geometry.size, .spacing = {0.3, 0.3, 1}};
        editDicom(writeFrame(scratch, "MRN1", frame), [](DcmItem& data) {
            dicom::child(&data, DCM_SequenceOfUltrasoundRegions)
                ->putAndInsertUint32(DCM_RegionLocationMinY0, 40);
        });
        importPaths(scratch.study(), {scratch.path("in")}, {}, {});
        const Volume stored = frameOf(*Study::open(scratch.study()), "P0001-US1");
        QVERIFY(!showsText(stored));
        COMPARE_NEAR(stored.geometry.spacing.x, 0.3, 1e-9);
    }

    void dopplerAndSplitScreensAreFlaggedAndCanBeLeftOut()
    {
        const std::vector<float> grey = ultrasoundScreen().grey();
        const auto coloured = [&](bool flow) {
            std::vector<std::uint8_t> rgb;
            for (std::size_t i = 0; i < grey.size(); ++i) {
                const auto level = static_cast<std::uint8_t>(grey[i]);
                const bool vessel = flow && i / 240 / 8 == 15 && i % 240 / 8 == 15;
                for (const int value :
                     vessel ? std::array{20, 40, 220}
                            : std::array<int, 3>{level, level * 2 / 3, level / 3}) // sepia
                    rgb.push_back(value);
            }
            return Volume::fromRgb(ultrasoundScreen().geometry, rgb);
        };
        std::vector<float> twice;
        for (std::size_t i = 0; i < 2 * grey.size(); ++i)
            twice.push_back(grey[i / 480 * 240 + i % 240]);
        const Scratch scratch;
        writeFrame(scratch, "1", coloured(false));
        writeFrame(scratch, "2", coloured(true));
        writeFrame(scratch, "3",
                   Volume::fromValues({.size = {480, 180, 1}, .calibrated = false}, twice));
        const QJsonValue found = runGynseg({"inspect", scratch.path("in")}).json["series"];
        QCOMPARE(found[0]["flags"], QJsonArray());
        QCOMPARE(found[1]["flags"], QJsonArray{"doppler"});
        QCOMPARE(found[2]["flags"], QJsonArray{"split screen"});
        QCOMPARE(runGynseg({"import", scratch.study(), scratch.path("in"), "--leave-out",
                            "doppler,split-screen"})
                     .json["imported"],
                 1);
    }
};

QTEST_GUILESS_MAIN(TestPrivacy)
#include "test_privacy.moc"
