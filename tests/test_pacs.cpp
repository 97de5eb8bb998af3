#include "core/workflows/annotation.h"
#include "tests/support/dicom_editing.h"
#include "tests/support/driving.h"
#include "tests/support/fixtures.h"
#include "ui/shell/main_window.h"

#include <QTcpServer>
#include <QTest>
#include <QtWidgets>

using namespace gynseg;
using namespace gynseg::test;

class TestPacs : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QProcess m_orthanc;
    QString m_port;

    Run pacs(const QStringList& arguments) const
    {
        return runGynseg(
            QStringList{"pacs"} + arguments +
            QStringList{"--host", "127.0.0.1", "--port", m_port, "--called-ae", "TEST"});
    }

    static QString freePort()
    {
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        return QString::number(probe.serverPort());
    }

    /// Without pixels, in the examination of MRN1.
    static QString writeObject(const Scratch& scratch, const QString& folder, const char* sopClass)
    {
        DicomSeries series = mrSeries("MRN1", 2, "other");
        series.identity.name = "山田^MRN1";
        editDicom(scratch.writeDicom(folder, rampVolume(obliqueGrid({4, 4, 1})), series),
                  [&](DcmItem& data) {
                      dicom::put(data, DCM_SOPClassUID, sopClass);
                      data.findAndDeleteElement(DCM_PixelData);
                  });
        return scratch.path(folder + "/0001.dcm");
    }

private slots:
    void initTestCase()
    {
        const QString program =
            QStandardPaths::findExecutable("Orthanc", {"/usr/sbin", "/usr/bin"});
        if (program.isEmpty())
            QSKIP("Orthanc is not installed");
        m_port = freePort();
        const QJsonObject settings{
            {"StorageDirectory", m_scratch.path("pacs")},
            {"IndexDirectory", m_scratch.path("pacs")},
            {"HttpServerEnabled", false},
            {"DicomAet", "TEST"},
            {"DicomPort", m_port.toInt()},
            {"DicomCheckCalledAet", true},
            {"DefaultEncoding", "Utf8"},
            {"DicomModalities", QJsonObject{{"gynseg", QJsonArray{"GYNSEG", "127.0.0.1", 104}}}}};
        m_orthanc.setStandardErrorFile(m_scratch.path("orthanc.log"));
        m_orthanc.start(program, {m_scratch.write("orthanc.json", QJsonValue(settings).toJson())});
        QTRY_COMPARE_WITH_TIMEOUT(pacs({"find"}).exitCode, 0, 30'000);

        for (const QString record : {"MRN1", "MRN2"}) {
            DicomSeries series = mrSeries(record, 1, "t2");
            series.identity.name = "山田^" + record;
            m_scratch.writeDicom("in/" + record, rampVolume(obliqueGrid()), series);
        }
        writeObject(m_scratch, "in/dose", UID_XRayRadiationDoseSRStorage);
        QCOMPARE(QProcess::execute("storescu", {"-aec", "TEST", "+sd", "+r", "127.0.0.1", m_port,
                                                m_scratch.path("in")}),
                 0);
    }

    void cleanupTestCase()
    {
        m_orthanc.kill();
        m_orthanc.waitForFinished();
    }

    void examinationIsFoundRetrievedAndGetsItsSegmentation()
    {
        QCOMPARE(pacs({"find", "--date", "20240101-20241231"}).json["studies"].toArray().size(), 2);
        QCOMPARE(pacs({"find", "--patient-id", "*2"}).json["studies"][0]["patient_name"],
                 "山田^MRN2");
        const Scratch scratch;
        const Run retrieved = pacs({"retrieve", scratch.study(), "--patient-id", "MRN1"});
        QVERIFY2(retrieved.json["imported"] == 1, qPrintable(retrieved.errors));

        const auto study = Study::open(scratch.study());
        const Case entry = listCases(*study).front();
        replaceDrawing(*study, {entry, "reader"}, {asymmetricMask()});
        QCOMPARE(pacs({"store", scratch.study(), "--reader", "reader"}).json["exported"], 1);
        QCOMPARE(pacs({"find", "--patient-id", "MRN1"}).json["studies"][0]["modality"], "MR\\SEG");
        QCOMPARE(pacs({"retrieve", scratch.path("again"), "--modality", "SEG"}).json["imported"],
                 1);
        QCOMPARE(firstGroundTruth(scratch.path("again")).voxels, asymmetricMask().voxels);
    }

    void plainServerIgnoresTheModalityAndLeavesOutWhatIsNotTaken()
    {
        const Scratch scratch;
        const QString store =
            scratch.writeDicom("store", rampVolume(obliqueGrid()), mrSeries("MRN1", 1, "t2"));
        const QStringList files = filesUnder(store)
                                  << writeObject(scratch, "other", UID_RTPlanStorage);
        QCOMPARE(QProcess::execute("dcmqridx", QStringList{store} + files), 0);
        const QScopedValueRollback port(m_port, freePort());
        const QString settings =
            "NetworkTCPPort = " + m_port +
            "\nMaxPDUSize = 16384\nMaxAssociations = 4\n"
            "HostTable BEGIN\nHostTable END\nVendorTable BEGIN\nVendorTable END\n"
            "AETable BEGIN\nTEST " +
            store + " R (9, 99mb) ANY\nAETable END\n";
        QProcess server;
        server.start("dcmqrscp", {"-c", scratch.write("server.cfg", settings.toUtf8())});
        const auto stop = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        QTRY_COMPARE_WITH_TIMEOUT(pacs({"find"}).exitCode, 0, 30'000);
        VERIFY_CONTAINS(pacs({"retrieve", scratch.study(), "--modality", "US"}).errors,
                        "does not search");
        const Run retrieved = pacs({"retrieve", scratch.study(), "--patient-id", "MRN1"});
        VERIFY_CONTAINS(retrieved.errors, "could not send");
        QCOMPARE(retrieved.json["imported"], 1);
    }

    void refusalsNameTheirCause()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(pacs({"retrieve", scratch.study()}).errors, "whole PACS");
        VERIFY_CONTAINS(pacs({"retrieve", scratch.study(), "--patient-id", "none"}).errors,
                        "no examination");
        VERIFY_CONTAINS(runGynseg({"pacs", "find", "--host", "127.0.0.1", "--port", m_port,
                                   "--called-ae", "WRONG"})
                            .errors,
                        "AE titles");
        QCOMPARE(pacs({"find", "--calling-ae", "STRANGER"}).exitCode, 1);
        QVERIFY(!QFile::exists(scratch.study()));
    }

    void windowRetrievesTheChosenExamination()
    {
        const Scratch scratch;
        const auto study = Study::openOrCreate(scratch.study());
        MainWindow window;
        window.show();
        window.openStudy(scratch.study());
        shown<QTableView>(window, "cases");
        press(window, Qt::Key_P, Qt::ControlModifier);
        shown<QLineEdit>(window, "host").setText("127.0.0.1");
        shown<QSpinBox>(window, "port").setValue(m_port.toInt());
        shown<QLineEdit>(window, "called").setText("TEST");
        click(window, "searchPacs");
        auto& found = shown<QTableView>(window, "pacsStudies");
        QTRY_COMPARE(found.model()->rowCount(), 2);
        found.selectRow(1);
        click(window, "accept");
        VERIFY_CONTAINS(shown<QListWidget>(window, "foundCases").item(0)->text(), "MRN2");
        click(window, "accept");
        QTRY_COMPARE(listCases(*study).size(), 1U);
    }
};

QTEST_MAIN(TestPacs)
#include "test_pacs.moc"
