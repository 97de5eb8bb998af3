#include "core/base/files.h"
#include "core/formats/dicom_mask_writer.h"
#include "core/study/stored_image.h"
#include "core/workflows/annotation.h"
#include "core/workflows/export.h"
#include "core/workflows/import.h"
#include "tests/support/dicom_editing.h"
#include "tests/support/fixtures.h"

#include <QPainter>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestMaskFormats : public QObject {
    Q_OBJECT

    /// One case with the asymmetric mask, and an ADC with negative, fractional values.
    static std::shared_ptr<Study> obliqueStudy(const Scratch& scratch)
    {
        std::vector<float> adc = rampVolume(obliqueGrid()).grey();
        std::ranges::transform(adc, adc.begin(), [](float value) { return value / 7 - 100; });
        scratch.write("in/t2.nrrd", rampVolume(obliqueGrid()));
        scratch.write("in/adc.nrrd", Volume::fromValues(obliqueGrid(), adc));
        scratch.write("in/mask.nrrd", asVolume(asymmetricMask()));
        importPaths(
            scratch.study(),
            {scratch.write("in/cases.csv",
                           QByteArray("case,T2,ADC,mask\n../a b,t2.nrrd,adc.nrrd,mask.nrrd"))},
            {}, {});
        return Study::open(scratch.study());
    }

    static Mask pictureMask(const QImage& picture, const LabelChoice& labels = {})
    {
        const Scratch scratch;
        picture.save(scratch.path("mask.png"));
        Decoder decoder;
        return readMask(decoder, scratch.path("mask.png"), labels, {}).mask;
    }

    static QImage boxOn(QRgb background, QRgb box)
    {
        QImage picture(30, 20, QImage::Format_RGB32);
        picture.fill(background);
        QPainter(&picture).fillRect(5, 4, 10, 6, QColor(box));
        return picture;
    }

private slots:
    void maskAndImagesSurviveEachFormat_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"nifti", "nrrd", "dicom-seg", "rtstruct", "nnunet"})
            QTest::newRow(format) << format;
    }

    void maskAndImagesSurviveEachFormat()
    {
        QFETCH(const QString, format);
        const Scratch scratch;
        obliqueStudy(scratch);
        QCOMPARE(
            runGynseg({"export", scratch.study(), "--format", format, "--out", scratch.path("out")})
                .json["exported"],
            1);
        if (format == "nnunet") // its own layout has to do
            QFile::remove(scratch.path("out/manifest.csv"));
        const ImportReport report =
            importPaths(scratch.path("again"), {scratch.path("out")}, {}, {});
        QVERIFY2(report.imported == 1, qPrintable(report.summary()));
        const Mask back = firstGroundTruth(scratch.path("again"));
        QVERIFY(back.geometry.coincides(obliqueGrid()));
        QCOMPARE(back.voxels, asymmetricMask().voxels);
        const auto again = Study::open(scratch.path("again"));
        const Case entry = listCases(*again).front();
        QCOMPARE(loadImage(*again, entry.series.at(0)).grey(), rampVolume(obliqueGrid()).grey());
        COMPARE_NEAR(loadImage(*again, entry.series.at(1)).grey()[1], 1.0 / 7 - 100, 0.01);
    }

    void picturesHoldEachSlice()
    {
        const Scratch scratch;
        exportStudy(*obliqueStudy(scratch), scratch.path("out"), {"png"}, {});
        const Mask mask = asymmetricMask();
        for (int z = 0; z < 6; ++z) {
            const QImage slice(scratch.path(QString("out/___a_b/mask/000%1.png").arg(z)));
            for (int i = 0; i < 20 * 16; ++i)
                QCOMPARE(qGray(slice.pixel(i % 20, i / 20)),
                         mask.at({i % 20, i / 20, z}) ? 255 : 0);
        }
        QCOMPARE(QImage(scratch.path("out/___a_b/T2/0003.png")).pixelColor(4, 2).rgba64().red(),
                 3064);
    }

    void segmentationHasNoErrorForDciodvfy()
    {
        if (QStandardPaths::findExecutable("dciodvfy").isEmpty())
            QSKIP("dciodvfy, from dicom3tools, is not installed");
        const Scratch scratch;
        exportStudy(*obliqueStudy(scratch), scratch.path("out"), {"dicom-seg"}, {});
        importPaths(scratch.path("frames"), {scratch.writeDiscCohort(1, 0)}, {}, {});
        runGynseg({"blanking", "confirm", scratch.path("frames"), "pictures", "--no-sector"});
        exportStudy(*Study::open(scratch.path("frames")), scratch.path("us"), {"dicom-seg"}, {});
        for (const char* file : {"out/___a_b/seg.dcm", "out/___a_b/T2/0001.dcm", "us/disc0/seg.dcm",
                                 "us/disc0/US/0001.dcm"}) {
            QProcess validator;
            validator.start("dciodvfy", {scratch.path(file)});
            QVERIFY(validator.waitForFinished());
            const QString findings = validator.readAllStandardError();
            QVERIFY2(!findings.contains("Error") && !findings.contains("Abort"),
                     qPrintable(file + findings));
        }
    }

    void readersMaskIsExportedApartAndReplacingNeedsConsent()
    {
        const Scratch scratch;
        const auto study = obliqueStudy(scratch);
        const Mask drawn = boxMask(listCases(*study).front().grid(), {{1, 1, 1}, {3, 2, 2}});
        replaceDrawing(*study, {listCases(*study).front(), "second"}, {drawn});
        exportStudy(*study, scratch.path("out"), {"nnunet"}, {});
        const QString mine = scratch.write("out/labelsTr/notes.docx", QByteArray("mine"));
        VERIFY_CONTAINS(errorOf([&] { exportStudy(*study, scratch.path("out"), {"nifti"}, {}); }),
                        "not empty");
        exportStudy(*study, scratch.path("out"),
                    {.format = "nifti", .reader = "second", .overwrite = true}, {});
        QCOMPARE(QDir(scratch.path("out")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"___a_b", "labelsTr", "manifest.csv"}));
        QCOMPARE(readFile(mine), "mine");
        importPaths(scratch.path("again"), {scratch.path("out")}, {}, {});
        QCOMPARE(firstGroundTruth(scratch.path("again")).voxels, drawn.voxels);
    }

    void dicomMaskFindsItsExaminationAndNoOther()
    {
        const Scratch scratch;
        exportStudy(*obliqueStudy(scratch), scratch.path("out"), {"rtstruct"}, {});
        importPaths(scratch.path("again"), {scratch.path("out/___a_b")}, {}, {});
        QCOMPARE(firstGroundTruth(scratch.path("again")).voxels, asymmetricMask().voxels);

        scratch.writeDicom("other", rampVolume(obliqueGrid()), mrSeries("MRN2", 1, "t2"));
        importPaths(scratch.path("again"), {scratch.path("other")}, {}, {});
        VERIFY_CONTAINS(runGynseg({"mask", "import", scratch.path("again"), "P0002-MR1",
                                   scratch.path("out/___a_b/rtstruct.dcm")})
                            .errors,
                        "another frame of reference");
    }

    void maskOnAThickerSeriesLeavesNoStripes_data()
    {
        QTest::addColumn<bool>("contours");
        QTest::newRow("contours") << true;
        QTest::newRow("segmentation without its spacing") << false;
    }

    void maskOnAThickerSeriesLeavesNoStripes()
    {
        QFETCH(const bool, contours);
        const Scratch scratch;
        const Geometry thin{.size = {12, 12, 12}, .spacing = {2, 2, 3}};
        const Geometry thick{.size = {12, 12, 6}, .spacing = {2, 2, 6}};
        scratch.writeDicom("in/t2", rampVolume(thin), mrSeries("MRN1", 1, "t2"));
        const DicomSource adc = writeDicomSlices(scratch.path("in/adc"), rampVolume(thick),
                                                 mrSeries("MRN1", 2, "adc"), {});
        (contours ? writeStructureSet : writeSegmentation)(
            scratch.path("in/mask.dcm"), {boxMask(thick, {{2, 2, 1}, {6, 6, 4}}), adc, "seed"});
        editDicom(scratch.path("in/mask.dcm"), [](DcmItem& data) {
            data.findAndDeleteElement(DCM_SpacingBetweenSlices, true, true);
        });
        importPaths(scratch.study(), {scratch.path("in")}, {}, {});
        QCOMPARE(firstGroundTruth(scratch.study()).voxels,
                 boxMask(thin, {{2, 2, 1}, {6, 6, 7}}).voxels);
    }

    void pictureMasksOfEveryKindGiveTheBox()
    {
        const std::vector<std::uint8_t> box =
            boxMask({.size = {30, 20, 1}}, {{5, 4, 0}, {15, 10, 1}}).voxels;
        QCOMPARE(pictureMask(boxOn(0, 0x010101)).voxels, box);
        QCOMPARE(pictureMask(boxOn(0, 0xffffff).convertedTo(QImage::Format_Mono)).voxels, box);
        QCOMPARE(pictureMask(boxOn(0, 0x800000).convertedTo(QImage::Format_Indexed8)).voxels, box);

        QImage watershed = boxOn(0x804080, 0xdc143c);
        QPainter painter(&watershed);
        painter.setPen(Qt::white);
        painter.drawRect(0, 0, 29, 19);
        QCOMPARE(pictureMask(watershed).voxels, box);
        painter.fillRect(20, 12, 3, 3, Qt::green);
        VERIFY_CONTAINS(errorOf([&] { pictureMask(watershed); }), "#00ff00, #dc143c");
        QCOMPARE(pictureMask(watershed, {{"#DC143C"}}).voxels, box);

        VERIFY_CONTAINS(errorOf([&] { pictureMask(boxOn(0xffffff, 0)); }), "labels 0, 255");
        QCOMPARE(pictureMask(boxOn(0xffffff, 0), {{"0"}}).voxels, box);
    }

    void decathlonOrganIsNotTakenForItsTumour()
    {
        const Scratch scratch;
        scratch.write(
            "task/dataset.json",
            QByteArray(
                R"({"modality": {"0": "CT"}, "labels": {"0": "background", "1": "liver", "2": "cancer"},
                                                          "training": [{"image": "./imagesTr/liver_1234.nii.gz"}]})"));
        scratch.write("task/imagesTr/liver_1234.nii.gz", rampVolume(obliqueGrid()));
        scratch.write("task/labelsTr/liver_1234.nii.gz", asVolume(asymmetricMask()));
        QCOMPARE(importPaths(scratch.study(), {scratch.path("task")}, {}, {}).imported, 1);
        QCOMPARE(firstGroundTruth(scratch.study()).count(), 0U);
        importPaths(scratch.path("liver"), {scratch.path("task")}, {.labels = {{"liver"}}}, {});
        QCOMPARE(firstGroundTruth(scratch.path("liver")).voxels, asymmetricMask().voxels);
    }
};

QTEST_GUILESS_MAIN(TestMaskFormats)
#include "test_mask_formats.moc"
