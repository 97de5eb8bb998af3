#include "core/base/files.h"
#include "core/study/stored_image.h"
#include "core/workflows/import.h"
#include "tests/support/dicom_editing.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestDicomImport : public QObject {
    Q_OBJECT

    static Volume flat(float value)
    {
        Geometry grid = obliqueGrid({8, 8, 5});
        grid.spacing = {2, 2.5, 5};
        return Volume::fromValues(grid, std::vector<float>(grid.voxelCount(), value));
    }

    /// A T2, and DWI on another grid that decays with an ADC of 1000.
    static void writeExamination(const Scratch& scratch, const QString& record)
    {
        scratch.writeDicom("in/" + record + "/t2", rampVolume(obliqueGrid()),
                           mrSeries(record, 1, "t2_tse_tra"));
        for (int i = 0; i < 3; ++i) {
            scratch.writeDicom(
                "in/" + record + "/dwi", flat(std::round(20000 * std::exp(-0.5F * float(i)))),
                mrSeries(record, 2, "ep2d"), {.bValue = 500 * i, .firstInstance = 1 + 5 * i});
        }
    }

    static ImportReport import(const Scratch& scratch)
    {
        return importPaths(scratch.study(), {scratch.path("in")}, {}, {});
    }

    static Volume sequence(const Scratch& scratch, const QString& name)
    {
        const auto study = Study::open(scratch.study());
        const Case entry = listCases(*study).front();
        if (!entry.find(name))
            throw std::runtime_error("no such sequence");
        return loadImage(*study, *entry.find(name));
    }

private slots:
    void examinationBecomesOneCaseWithItsSequences()
    {
        const Scratch scratch;
        writeExamination(scratch, "MRN1");
        // File names must not matter.
        QFile::rename(scratch.path("in/MRN1/t2/0001.dcm"), scratch.path("in/MRN1/dwi/zz 患者"));
        QCOMPARE(import(scratch).imported, 1);

        const Case entry = listCases(*Study::open(scratch.study())).front();
        QCOMPARE(entry.name, "P0001-MR1");
        QCOMPARE(entry.mainSequences(), (QStringList{"T2", "DWI", "ADC"}));
        QVERIFY(entry.grid().coincides(obliqueGrid()));
        QCOMPARE(sequence(scratch, "T2").grey(), rampVolume(obliqueGrid()).grey());
        QCOMPARE(sequence(scratch, "DWI").grey(), flat(7358).grey());
        QCOMPARE(sequence(scratch, "DWI b0").grey(), flat(20000).grey());
        QCOMPARE(sequence(scratch, "ADC").grey(), flat(1000).grey());
    }

    void scannersAdcIsUsedAlthoughItCarriesABValue()
    {
        const Scratch scratch;
        writeExamination(scratch, "MRN1");
        scratch.writeDicom("in/adc", flat(777), mrSeries("MRN1", 3, "map"),
                           {"DERIVED\\PRIMARY\\ADC", 1000});
        import(scratch);
        QCOMPARE(sequence(scratch, "ADC").grey(), flat(777).grey());
    }

    void bValueIsFoundInSiemensSequenceName()
    {
        const Scratch scratch;
        for (const int b : {0, 800}) {
            editDicom(scratch.writeDicom("in/" + QString::number(b), flat(float(1000 - b)),
                                         mrSeries("MRN1", 2, "dwi"), {.firstInstance = 1 + b}),
                      [b](DcmItem& data) {
                          dicom::put(data, DCM_SequenceName, QString("*ep_b%1t").arg(b));
                      });
        }
        import(scratch);
        QCOMPARE(sequence(scratch, "DWI").grey(), flat(200).grey());
    }

    void directionsOfNearlyOneBValueGiveTheirGeometricMean()
    {
        const Scratch scratch;
        for (const auto& [b, value] : {std::pair(0, 900), {1000, 100}, {1015, 400}})
            scratch.writeDicom("in/dwi", flat(float(value)), mrSeries("MRN1", 2, "dwi"),
                               {.bValue = b, .firstInstance = 1 + b});
        import(scratch);
        COMPARE_NEAR(sequence(scratch, "DWI").grey().front(), 200, 0.5);
    }

    void adcInAnotherUnitIsConverted()
    {
        for (const char* slope : {"0.001", "0.000001"}) {
            const Scratch scratch;
            editDicom(scratch.writeDicom("in", flat(1200), mrSeries("MRN1", 3, "dADC")),
                      [&](DcmItem& data) { dicom::put(data, DCM_RescaleSlope, slope); });
            import(scratch);
            COMPARE_NEAR(sequence(scratch, "ADC").grey().front(), 1200, 0.01);
        }
    }

    void referenceIsTheLateEchoWithoutFatSaturation()
    {
        const Scratch scratch;
        scratch.writeDicom("in/a", flat(1), mrSeries("MRN1", 1, "pd+t2_tse"), {.echoTime = 12});
        scratch.writeDicom("in/a", flat(2), mrSeries("MRN1", 1, "pd+t2_tse"),
                           {.echoTime = 100, .firstInstance = 6});
        editDicom(scratch.writeDicom("in/b", flat(3), mrSeries("MRN1", 2, "t2"), {.echoTime = 100}),
                  [](DcmItem& data) { dicom::put(data, DCM_ScanOptions, "FS"); });
        import(scratch);
        QCOMPARE(sequence(scratch, "T2").grey(), flat(2).grey());
    }

    void nameInASingleExtendedCharacterSetIsRead()
    {
        const Scratch scratch;
        editDicom(scratch.writeDicom("in", flat(1), mrSeries("MRN1", 1, "t2")), [](DcmItem& data) {
            dicom::put(data, DCM_SpecificCharacterSet, "ISO 2022 IR 100");
            data.putAndInsertString(DCM_PatientName, "M\xfcller");
        });
        QCOMPARE(readDicomHeader(scratch.path("in/0001.dcm"))->series.identity.name, "Müller");
    }

    void importingAgainAddsNothing()
    {
        const Scratch scratch;
        writeExamination(scratch, "MRN1");
        import(scratch);
        writeExamination(scratch, "MRN2");
        const ImportReport again = import(scratch);
        QCOMPARE(again.imported, 1);
        QCOMPARE(again.duplicates, 1);
        QCOMPARE(listCases(*Study::open(scratch.study())).back().patient, "P0002");
    }

    void incompleteSeriesIsReportedAndCanBeAddedLater_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("keptBytes");
        QTest::addColumn<QString>("reason");
        QTest::newRow("missing slice") << "t2/0003.dcm" << 0 << "missing";
        QTest::newRow("cut last slice") << "t2/0006.dcm" << 1400 << "damaged";
        QTest::newRow("last slice of one b-value") << "dwi/0010.dcm" << 0 << "missing";
    }

    void incompleteSeriesIsReportedAndCanBeAddedLater()
    {
        QFETCH(const QString, file);
        QFETCH(const int, keptBytes);
        QFETCH(const QString, reason);
        const Scratch scratch;
        writeExamination(scratch, "MRN1");
        writeExamination(scratch, "MRN2");
        QVERIFY(QFile::resize(scratch.path("in/MRN1/" + file), keptBytes));
        const ImportReport report = import(scratch);
        QCOMPARE(report.imported, 2);
        VERIFY_CONTAINS(report.skipped.back().reason, reason);
        const auto study = Study::open(scratch.study());
        QVERIFY(!listCases(*study).front().find(file.section('/', 0, 0).toUpper()));

        writeExamination(scratch, "MRN1");
        QCOMPARE(import(scratch).imported, 1);
        QCOMPARE(listCases(*study).front().series.size(), 5U);
        QCOMPARE(listCases(*study).front().reference, "T2");
    }

    void identifiersStayInTheIdentityFile()
    {
        const Scratch scratch;
        writeExamination(scratch, "MRN4711");
        import(scratch);
        const QByteArray identity = readFile(scratch.study() + "/identity.sqlite");
        const QByteArray study = readFile(scratch.study() + "/study.sqlite");
        for (const QByteArray& planted :
             QByteArrayList{"MRN4711", "Planted", "19600229", "20240317", "ACC7731",
                            uidFrom("MRN4711").toUtf8()}) {
            QVERIFY2(identity.contains(planted), planted);
            QVERIFY2(!study.contains(planted), planted);
        }
        QVERIFY(!(QFile::permissions(scratch.study() + "/identity.sqlite") &
                  (QFile::ReadGroup | QFile::ReadOther)));
    }

    void archiveReadsLikeItsFolderAndCannotWriteElsewhere()
    {
        const Scratch scratch;
        writeExamination(scratch, "MRN1");
        QMap<QString, QByteArray> entries{{"../../escaped.txt", "text"}};
        for (const auto& file :
             QDirListing(scratch.path("in"), QDirListing::IteratorFlag::Recursive |
                                                 QDirListing::IteratorFlag::FilesOnly))
            entries["検査\\" + QString::number(entries.size())] = readFile(file.filePath());
        const ImportReport report =
            importPaths(scratch.study(), {scratch.writeZip("export.zip", entries)}, {}, {});
        QCOMPARE(sequence(scratch, "T2").grey(), rampVolume(obliqueGrid()).grey());
        QCOMPARE(report.skipped.size(), 1U);
        QCOMPARE(report.skipped.front().path, scratch.path("export.zip/escaped.txt"));
        QCOMPARE(import(scratch).duplicates, 1);
    }

    void planeIsKeptForTheCohortAndAnotherIsNamed()
    {
        const Scratch scratch;
        Geometry sagittal = obliqueGrid();
        sagittal.axes = {{{0, 1, 0}, {0, 0, -1}, {-1, 0, 0}}};
        scratch.writeDicom("in/a", rampVolume(sagittal), mrSeries("MRN1", 5, "T2W_TSE"));
        writeExamination(scratch, "MRN1");
        importPaths(scratch.study(), {scratch.path("in")}, {.plane = Plane::Sagittal}, {});
        QCOMPARE(sequence(scratch, "T2").geometry.plane(), Plane::Sagittal);

        writeExamination(scratch, "MRN2");
        const Remark note = import(scratch).notes.back();
        QCOMPARE(note.path, "case P0002-MR1");
        VERIFY_CONTAINS(note.reason, "no sagittal T2");
    }

    void fullerImportReplacesTheMainSeries()
    {
        const Scratch scratch;
        scratch.writeDicom("in/MRN1/t2", rampVolume(obliqueGrid({20, 16, 4})),
                           mrSeries("MRN1", 1, "t2_tse_tra"));
        scratch.writeDicom("in/MRN1/dwi", flat(20000), mrSeries("MRN1", 2, "dwi"), {.bValue = 0});
        import(scratch);
        writeExamination(scratch, "MRN1");
        import(scratch);
        QCOMPARE(sequence(scratch, "T2").geometry.size[2], 6);
        QCOMPARE(sequence(scratch, "DWI").grey(), flat(7358).grey());
        QCOMPARE(listCases(*Study::open(scratch.study())).front().mainSequences(),
                 (QStringList{"T2", "DWI", "ADC"}));
    }

    void dixonInPhaseImageIsTheT2()
    {
        const Scratch scratch;
        int number = 0;
        for (const QString part : {"in", "opp", "W", "F"}) {
            ++number;
            scratch.writeDicom("in/" + part, flat(float(number)),
                               mrSeries("MRN1", number, "t2_tse_dixon_tra_" + part));
        }
        import(scratch);
        QCOMPARE(sequence(scratch, "T2").grey(), flat(1).grey());
    }

    void peopleAreNeverMixed()
    {
        const Scratch scratch;
        DicomSeries namesake = mrSeries("MRN1", 7, "t2");
        namesake.identity.birthDate = "19700101";
        namesake.identity.studyUid = uidFrom("elsewhere");
        writeExamination(scratch, "MRN1");
        scratch.writeDicom("in/other", flat(1), namesake);
        import(scratch);
        QCOMPARE(listCases(*Study::open(scratch.study())).back().name, "P0002-MR1");

        writeExamination(scratch, "MRN2");
        const QString manifest = scratch.write(
            "cases.csv", QByteArray("case,T2,DWI,note\nmixed,in/MRN1/t2,in/MRN2/dwi,\nsound,in/"
                                    "MRN2/t2,in/MRN2/dwi,seen by Planted"));
        VERIFY_CONTAINS(importPaths(scratch.study(), {manifest}, {}, {}).skipped.at(0).reason,
                        "different patients");
        QCOMPARE(caseNamed(*Study::open(scratch.study()), "sound").mainSequences(),
                 (QStringList{"T2", "DWI", "ADC"}));
        QVERIFY(!readFile(scratch.study() + "/study.sqlite").contains("Planted"));
    }

    void ruleCorrectsARole()
    {
        const Scratch scratch;
        writeExamination(scratch, "MRN1");
        scratch.writeDicom("in/map", flat(777), mrSeries("MRN1", 3, "Karte 7"));
        QCOMPARE(runGynseg({"import", scratch.study(), scratch.path("in"), "--role", "karte*=ADC"})
                     .exitCode,
                 0);
        QCOMPARE(sequence(scratch, "ADC").grey(), flat(777).grey());
    }

    void stoppedImportCarriesOn()
    {
        const Scratch scratch;
        for (int i = 0; i < 8; ++i)
            writeExamination(scratch, QString("MRN%1").arg(i));
        std::stop_source stop;
        const auto stopHalfway = [&](const Progress::Update& update) {
            if (update.stage == "Importing" && update.fraction > 0.4)
                stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, importPaths(scratch.study(), {scratch.path("in")}, {},
                                                        {stopHalfway, stop.get_token()}));
        const ImportReport report = import(scratch);
        QCOMPARE(report.imported + report.duplicates, 8);
        QCOMPARE(listCases(*Study::open(scratch.study())).back().name, "P0008-MR1");
        QCOMPARE(runGynseg({"verify", scratch.study()}).exitCode, 0);
    }

    void importOfNothingReadableMakesNoStudy()
    {
        const Scratch scratch;
        scratch.write("in/notes.docx", QByteArray("text"));
        const Run run = runGynseg({"import", scratch.study(), scratch.path("in")});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.errors, "notes.docx");
        QVERIFY(!QFile::exists(scratch.study()));
    }
};

QTEST_GUILESS_MAIN(TestDicomImport)
#include "test_dicom_import.moc"
