#include "core/base/files.h"
#include "core/image/resample.h"
#include "core/study/stored_image.h"
#include "core/workflows/import.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestManifestImport : public QObject {
    Q_OBJECT

    static Mask tumour() { return boxMask(obliqueGrid(), {{2, 3, 1}, {9, 5, 4}}); }

    static ImportReport import(const Scratch& scratch, const QByteArray& manifest,
                               const LabelChoice& labels = {})
    {
        scratch.write("in/t2.nii.gz", rampVolume(obliqueGrid()));
        scratch.write("in/mask.nrrd", asVolume(tumour()));
        return importPaths(scratch.study(), {scratch.write("in/cases.csv", manifest)},
                           {.labels = labels}, {});
    }

    static Mask truthOf(const Scratch& scratch, const QString& name)
    {
        const auto study = Study::open(scratch.study());
        const Case entry = caseNamed(*study, name);
        return loadVersion(*study, entry, entry.groundTruth);
    }

    static Volume noise(const Geometry& grid)
    {
        std::vector<std::uint8_t> values(grid.voxelCount());
        std::ranges::generate(
            values, [next = 1U]() mutable { return (next = next * 1103515245 + 12345) >> 16; });
        return {grid, values};
    }

private slots:
    void tablesAsPeopleSaveThemReadAlike_data()
    {
        QTest::addColumn<QByteArray>("manifest");
        QTest::newRow("clean") << QByteArray(
            "case,patient,split,T2,mask,note\n007,A,test,t2.nii.gz,mask.nrrd,\"a, \"\"b\"\"\"\n");
        QTest::newRow("spreadsheet") << QByteArray(
            "\xef\xbb\xbfOur cohort;;\r\n;;\r\n Case ;PATIENT;Split;t2;Mask;note;\r\n\r\n"
            "007; A ;Test;.\\t2.nii.gz;..\\in\\mask.nrrd;\"a, \"\"b\"\"\";\r\n;;;;\r\n");
        QTest::newRow("tabs") << QByteArray(
            "note\tmask\tT2\tsplit\tpatient\tcase\ra, \"b\"\tmask.nrrd\tt2.nii.gz\ttest\tA\t007");
    }

    void tablesAsPeopleSaveThemReadAlike()
    {
        QFETCH(const QByteArray, manifest);
        const Scratch scratch;
        QVERIFY(import(scratch, manifest).skipped.empty());
        const Case entry = caseNamed(*Study::open(scratch.study()), "007");
        QCOMPARE(entry.patient, "A");
        QCOMPARE(entry.split, Split::Test);
        QCOMPARE(entry.reference, "T2");
        QCOMPARE(entry.fields, (QMap<QString, QString>{{"note", "a, \"b\""}}));
        QCOMPARE(truthOf(scratch, "007").voxels, tumour().voxels);
    }

    void badRowIsSkippedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* row, const char* cause) {
            QTest::newRow(row) << QByteArray(row) << cause;
        };
        add("b,B,,absent.nii.gz,mask.nrrd", "no such file");
        for (const char* cut : {"b,B,,cut.nii,", "b,B,,cut.nii.gz,", "b,B,,cut.nrrd,",
                                "b,B,,cut.png,", "b,B,,cut.jpg,", "b,B,,cut.bmp,", "b,B,,cut.tif,"})
            add(cut, "cut short");
        add("b,B,,t2.nii.gz,far.nrrd",
            "does not overlap the T2 of case b (their centres are 200 mm apart)");
        add("b,B,,t2.nii.gz,half.nrrd", "lies outside");
        add("b,B,,t2.nii.gz,headless.nrrd", "no spacing or position");
        add("b,B,,t2.nii.gz,small.png", "is 8x8 but the T2 of case b is 20x16x6");
        add("b,B,,t2.nii.gz,labels.nrrd", "has the labels 1, 2");
        add("b,B,,mask.nrrd,t2.nii.gz", "swapped");
        add("b,A,test,t2.nii.gz,", "cannot also be in the test set");
        add("b,B,holdout,t2.nii.gz,", "Write train, validation or test");
        add("a,A,train,mask.nrrd,", "with other images");
        add("b\x1b,B,,t2.nii.gz,", "control character");
    }

    void badRowIsSkippedWithItsCause()
    {
        QFETCH(const QByteArray, row);
        QFETCH(const QString, cause);
        const Scratch scratch;
        for (const QString name : {"in/cut.nii", "in/cut.nii.gz", "in/cut.nrrd", "in/cut.png",
                                   "in/cut.jpg", "in/cut.bmp", "in/cut.tif"}) {
            const QString path = scratch.write(name, noise({.size = {96, 96, 1}}));
            QVERIFY(QFile::resize(path, QFileInfo(path).size() * 2 / 3));
        }
        Volume moved = asVolume(tumour());
        moved.geometry.origin.x += 200;
        scratch.write("in/far.nrrd", moved);
        moved.geometry.origin = obliqueGrid().toPatient()({-5, 0, 0});
        scratch.write("in/half.nrrd", moved);
        scratch.write("in/headless.nrrd", Volume{{.size = moved.geometry.size}, moved.voxels});
        scratch.write("in/small.png", asVolume(Mask({.size = {8, 8, 1}})));
        Mask labels = tumour();
        labels.voxels[0] = 2;
        scratch.write("in/labels.nrrd", asVolume(labels));

        const ImportReport report =
            import(scratch, "case,patient,split,T2,mask\na,A,train,t2.nii.gz,mask.nrrd\n" + row);
        QCOMPARE(report.imported, 1);
        QCOMPARE(report.skipped.size(), 1U);
        VERIFY_CONTAINS(report.skipped.front().path, "cases.csv:3");
        VERIFY_CONTAINS(report.skipped.front().reason, cause);
        QCOMPARE(listPatients(*Study::open(scratch.study())).size(), 1U);
    }

    void maskOnAnotherGridIsPlacedByPosition()
    {
        const Scratch scratch;
        // Cropped to the tumour and one more column, which comes first because x is flipped.
        Geometry grid = obliqueGrid({8, 2, 3});
        grid.origin = obliqueGrid().toPatient()({9, 3, 1});
        grid.axes[0] = grid.axes[0] * -1;
        Mask labels = boxMask(grid, {{1, 0, 0}, {8, 2, 3}});
        std::ranges::transform(labels.voxels, labels.voxels.begin(),
                               [](int inside) { return inside ? 3 : 1; });
        scratch.write("in/flipped.nii.gz", asVolume(labels));
        import(scratch, "case,T2,mask\na,t2.nii.gz,flipped.nii.gz", {{"3"}});
        QCOMPARE(truthOf(scratch, "a").voxels, tumour().voxels);
    }

    void fourDimensionalDwiGivesItsMainImageAndAnAdc()
    {
        const Scratch scratch;
        // Three volumes, by a NIfTI header whose 18 slices are rewritten as 6 x 3.
        std::vector<float> values;
        for (const float signal : {20000.0F, 7358.0F, 12131.0F})
            values.insert(values.end(), obliqueGrid().voxelCount(), signal);
        QByteArray file = readFile(
            scratch.write("in/dwi.nii", Volume::fromValues(obliqueGrid({20, 16, 18}), values)));
        scratch.write(
            "in/dwi.nii",
            file.replace(40, 10, pack(qint16(4), qint16(20), qint16(16), qint16(6), qint16(3))));
        const QByteArray manifest = "case,T2,DWI\na,t2.nii.gz,dwi.nii";
        VERIFY_CONTAINS(import(scratch, manifest).summary(), ".bval");
        scratch.write("in/dwi.bval", QByteArray("0 1000\n"));
        VERIFY_CONTAINS(import(scratch, manifest).summary(), "has 3 volumes, but 2");
        scratch.write("in/dwi.bval", QByteArray("0 1000 500\n"));
        QCOMPARE(import(scratch, manifest).imported, 1);

        const auto study = Study::open(scratch.study());
        const Case entry = caseNamed(*study, "a");
        QCOMPARE(entry.mainSequences(), (QStringList{"T2", "DWI", "ADC"}));
        QCOMPARE(loadImage(*study, entry.series[1]).means().front(), 7358.0);
        QCOMPARE(loadImage(*study, entry.series[2]).means().front(), 1000.0);
    }

    void jpegMaskLosesItsArtefacts()
    {
        const Scratch scratch;
        const Mask mask = boxMask({.size = {50, 40, 1}}, {{11, 9, 0}, {37, 29, 1}});
        std::vector<std::uint8_t> white(mask.voxels.size());
        std::ranges::transform(mask.voxels, white.begin(), [](int inside) { return inside * 255; });
        scratch.write("in/us.jpg", noise(mask.geometry));
        scratch.write("in/us-mask.jpg", Volume{mask.geometry, white});
        import(scratch, "case,US,mask\na,us.jpg,us-mask.jpg");
        QCOMPARE(truthOf(scratch, "a").voxels, mask.voxels);
        QCOMPARE(truthOf(scratch, "a").geometry.unit(), "pixels");
    }

    void recordNumbersJoinCasesUnderAPseudonym()
    {
        const Scratch scratch;
        import(scratch, "case,Patient ID,T2\na,MRN4711,t2.nii.gz\nb,MRN4711,mask.nrrd");
        QCOMPARE(caseNamed(*Study::open(scratch.study()), "a").patient, "P0001");
        QCOMPARE(caseNamed(*Study::open(scratch.study()), "b").patient, "P0001");
        QVERIFY(!readFile(scratch.study() + "/study.sqlite").contains("MRN4711"));
    }

    void usersTextStaysTextAndIdentifiersStayOut()
    {
        const Scratch scratch;
        import(scratch, "case,T2,Date of birth,Patient name\n\"x'); DROP TABLE cases; "
                        "--%1\",t2.nii.gz,1961-04-12,Planted");
        QCOMPARE(runGynseg({"cases", scratch.study()}).json["cases"][0]["case"].toString(),
                 "x'); DROP TABLE cases; --%1");
        const QByteArray stored = readFile(scratch.study() + "/study.sqlite");
        QVERIFY(!stored.contains("Planted") && !stored.contains("1961-04-12") &&
                !stored.contains("t2.nii.gz"));
    }
};

QTEST_GUILESS_MAIN(TestManifestImport)
#include "test_manifest_import.moc"
