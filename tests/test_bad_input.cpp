#include "core/base/files.h"
#include "core/base/random.h"
#include "core/formats/decoder.h"
#include "core/protocol/stopwatch.h"
#include "tests/fuzz/parsers.h"

#include <sys/resource.h>

#include <QDir>
#include <QObject>
#include <QProcess>
#include <QTest>
#include <QThread>
#include <csignal>
#include <thread>

using namespace gynseg;
using namespace gynseg::test;

class TestBadInput : public QObject {
    Q_OBJECT

    static QByteArray mutated(QByteArray bytes, Random& random)
    {
        const auto below = [&](qsizetype end) { return qsizetype(random.uniform(0, double(end))); };
        const QList<QByteArray> nasty{"\xff\xff\xff\x7f", "99999999999", "-1", "\"", "1e308", "nan",
                                      QByteArray(4, '\0')};
        for (qsizetype edits = 1 + below(3); edits > 0 && !bytes.isEmpty(); --edits) {
            const qsizetype at = below(bytes.size());
            const QByteArray& word = nasty[below(nasty.size())];
            switch (below(5)) {
            case 0:
                bytes[at] = char(below(256));
                break;
            case 1:
                bytes.replace(at, word.size(), word);
                break;
            case 2:
                bytes.insert(at, word);
                break;
            case 3:
                bytes.remove(at, 1 + below(8));
                break;
            default:
                bytes.truncate(at + 1);
            }
        }
        return bytes;
    }

    /// With 2 GB of memory, unless a sanitizer needs its own.
    static Run runCapped(const Scratch& scratch, const QString& line)
    {
        QProcess process;
        if (!qEnvironmentVariableIsSet("GYNSEG_SANITIZED"))
            process.setChildProcessModifier([] {
                const rlimit limit{2'000'000'000, 2'000'000'000};
                setrlimit(RLIMIT_AS, &limit);
            });
        const Stopwatch clock;
        process.start(programPath("gynseg"), wordsOf(scratch, line));
        process.waitForFinished(-1);
        qInfo("%.2f s: %s", clock.seconds(), qPrintable(line));
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    template <typename Number>
    static QByteArray with(QByteArray bytes, qsizetype offset, Number value)
    {
        return bytes.replace(offset, sizeof value,
                             QByteArray(reinterpret_cast<const char*>(&value), sizeof value));
    }

private slots:
    void everyParserTakesItsSeedsAndSurvivesTheirMutations()
    {
        for (const Parser& parser : allParsers()) {
            const Scratch scratch;
            Random random(1);
            for (const QString& path : parser.seeds(scratch)) {
                const QByteArray seed = readFile(path);
                QVERIFY2(parser.accepts(scratch, seed), qPrintable(parser.name));
                int refused = 0;
                for (int i = 0; i < 200; ++i)
                    refused += !parser.accepts(scratch, mutated(seed, random));
                QVERIFY2(refused > 0, qPrintable(parser.name));
            }
        }
    }

    void filesPastALimitAreRefusedWithinTwoGigabytes()
    {
        const Scratch scratch;
        const Volume small = rampVolume(obliqueGrid());
        runGynseg({"import", scratch.study(), scratch.write("sound.nrrd", small)});
        const QByteArray nifti = readFile(scratch.write("sound.nii", small));
        scratch.write("huge.nii", with(nifti, 42, std::array<qint16, 3>{30'000, 30'000, 30'000}));
        scratch.write("large.nii", with(nifti, 42, std::array<qint16, 3>{1000, 1000, 480}));
        scratch.write("large.nrrd", QByteArray("NRRD0004\ntype: double\ndimension: 3\nsizes: 1000 "
                                               "1000 480\nencoding: gzip\nendian: little\n\nx"));
        scratch.write(
            "elsewhere.nhdr",
            "NRRD0004\ntype: uchar\ndimension: 2\nsizes: 8 8\nencoding: raw\ndata file: " +
                scratch.path("sound.nii").toUtf8() + "\n");
        const QByteArray jpeg = readFile(scratch.write("sound.jpg", ultrasoundScreen()));
        scratch.write("large.jpg", with(jpeg, jpeg.indexOf("\xff\xc0") + 5,
                                        std::array<quint8, 4>{0x50, 0, 0x50, 0}));
        const QString series = scratch.writeDicom("dicom", small, mrSeries("1", 1, "t2"));
        QByteArray dicom = readFile(QDir(series).entryInfoList(QDir::Files).front().filePath());
        for (const char* tag : {"\x28\0\x10\0US", "\x28\0\x11\0US"})
            dicom = with(dicom, dicom.indexOf(QByteArray(tag, 6)) + 8, quint16(22'000));
        scratch.write("large.dcm", dicom);
        const QByteArray rle("1.2.840.10008.1.2.5");
        const QByteArray item = QByteArray::fromHex("feff00e0");
        scratch.write(
            "packed.dcm",
            dicom.left(dicom.indexOf("\xe0\x7f\x10")).replace("1.2.840.10008.1.2.1", rle) +
                QByteArray::fromHex("e07f10004f420000ffffffff") + item + QByteArray(4, '\0') +
                item + QByteArray::fromHex("40000000") + QByteArray(64, '\0') +
                QByteArray::fromHex("feffdde000000000"));
        const QByteArray zip = readFile(scratch.writeZip("sound.zip", {{"a", "1"}}));
        scratch.write("bomb.zip", with(zip, zip.indexOf("PK\1\2") + 24, quint32(4'000'000'000)));
        QByteArray nested = zip;
        for (int i = 0; i < 4; ++i)
            nested = readFile(scratch.writeZip("nested.zip", {{"a.zip", nested}}));
        scratch.writeZip("reaching.zip",
                         {{"manifest.csv", "case,T2\na," + scratch.path("sound.nii").toUtf8()}});
        scratch.write("long.csv", "case,T2\n" + QByteArray("a,b\n").repeated(3'000'000));
        const auto workbook = [&](const QString& name, const QByteArray& rows) {
            scratch.writeZip(
                name, {{"xl/_rels/workbook.xml.rels", R"(<a><r Id="1" Target="s.xml"/></a>)"},
                       {"xl/workbook.xml", R"(<a><sheet id="1"/></a>)"},
                       {"xl/s.xml", "<a>" + rows + "</a>"}});
        };
        workbook("wide.xlsx",
                 QByteArray(R"(<row><c r="XFD1"><v>1</v></c></row>)").repeated(100'000));
        workbook("deep.xlsx", "<row><c>" + QByteArray("<r>").repeated(200'000));
        scratch.write("claims.model", with(QByteArray(99, '['), 0, quint64(1) << 40));

        const QList<std::pair<QString, QString>> refusals{{"huge.nii", "limit"},
                                                          {"large.nii", "damaged"},
                                                          {"large.nrrd", "damaged"},
                                                          {"elsewhere.nhdr", "within its folder"},
                                                          {"large.jpg", "damaged"},
                                                          {"large.dcm", "damaged"},
                                                          {"packed.dcm", "damaged"},
                                                          {"bomb.zip", "far more"},
                                                          {"nested.zip", "three other archives"},
                                                          {"reaching.zip", "outside its archive"},
                                                          {"long.csv", "5 million cells"},
                                                          {"wide.xlsx", "5 million cells"},
                                                          {"deep.xlsx", "damaged"},
                                                          {"claims.model", "damaged"}};
        for (const auto& [name, cause] : refusals) {
            const Run refused =
                runCapped(scratch, (name.endsWith("model") ? "model import STUDY HERE/"
                                                           : "import STUDY HERE/") +
                                       name);
            VERIFY_CONTAINS(refused.errors, cause);
            QCOMPARE(refused.exitCode, 1);
        }
        QCOMPARE(listCases(*Study::open(scratch.study())).size(), 1U);
    }

    void decoderThatDiesCostsOnlyItsFile()
    {
        const Scratch scratch;
        const QString sound = scratch.write("sound.nrrd", rampVolume(obliqueGrid()));
        Decoder decoder;
        decoder.imageFile(sound);
        const auto signalDecoder = [](int signal) {
            for (const qint64 id : processesOf("gynseg-decoder", {})) {
                if (readFile(QString("/proc/%1/stat").arg(id)).split(' ').at(3).toLongLong() ==
                    QCoreApplication::applicationPid())
                    kill(pid_t(id), signal);
            }
        };
        signalDecoder(SIGSTOP);
        const std::jthread crash([&] {
            QThread::msleep(300);
            signalDecoder(SIGKILL);
        });
        VERIFY_CONTAINS(errorOf([&] { decoder.imageFile(sound); }), "crashed or stalled");
        QCOMPARE(decoder.imageFile(sound).geometry.size, obliqueGrid().size);
    }
};

QTEST_GUILESS_MAIN(TestBadInput)
#include "test_bad_input.moc"
