#include "tests/support/fixtures.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "core/formats/file_kinds.h"
#include "core/formats/volume_file.h"
#include "core/study/models.h"

#include <zip.h>

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImage>
#include <QProcess>
#include <QSettings>

namespace gynseg::test {

namespace {

/// A test neither reads nor changes the preferences of whoever runs it.
void isolatePreferences()
{
    static const QTemporaryDir folder;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
}
Q_COREAPP_STARTUP_FUNCTION(isolatePreferences)

} // namespace

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
        return {};
    } catch (const Error& error) {
        return messageOf(error);
    }
}

Geometry obliqueGrid(const Index3& size)
{
    const Vec3 right = Vec3{1, 0.2, 0.1}.normalised();
    const Vec3 down = Vec3{0, 0.3, 1}.cross(right).normalised();
    return {.size = size,
            .spacing = {0.8, 1.25, 4},
            .origin = {-31, 12.5, 40},
            .axes = {right, down, right.cross(down)}};
}

Volume rampVolume(const Geometry& grid)
{
    std::vector<float> values;
    boxMask(grid, {{}, grid.size}).forEachInside([&](const Index3& index) {
        values.push_back(static_cast<float>(index[0] + 30 * index[1] + 1000 * index[2]));
    });
    return Volume::fromValues(grid, values);
}

Mask boxMask(const Geometry& grid, const Box& box)
{
    Mask mask(grid);
    for (int z = box.low[2]; z < box.high[2]; ++z) {
        for (int y = box.low[1]; y < box.high[1]; ++y)
            std::fill_n(&mask.voxels[grid.offsetOf({box.low[0], y, z})], box.high[0] - box.low[0],
                        1);
    }
    return mask;
}

Volume asVolume(const Mask& mask)
{
    return {mask.geometry, mask.voxels};
}

Mask asymmetricMask()
{
    Mask mask = boxMask(obliqueGrid(), {{2, 3, 0}, {11, 12, 2}});
    mask.fill({4, 5, 5, 5}, false);
    for (const Index3& index :
         {Index3{6, 7, 0}, Index3{11, 12, 0}, Index3{19, 15, 3}, Index3{0, 1, 5}})
        mask.voxels[mask.geometry.offsetOf(index)] = 1;
    return mask;
}

Volume ultrasoundScreen()
{
    Random random(3);
    const Geometry grid{.size = {240, 180, 1}, .calibrated = false};
    std::vector<std::uint8_t> pixels;
    boxMask(grid, {{}, grid.size}).forEachInside([&](const Index3& at) {
        const auto [x, y, z] = at;
        if (y >= 50 && y < 170 && std::abs(x - 120) < y - 60)
            pixels.push_back(static_cast<std::uint8_t>(random.uniform(30, 200)));
        else
            pixels.push_back(y < 16                                                 ? 60
                             : y >= 22 && y < 32 && x < 150 && (x + y / 3) % 3 == 0 ? 251
                                                                                    : 0);
    });
    return {grid, pixels};
}

Mask firstGroundTruth(const QString& study)
{
    const auto opened = Study::open(study);
    const Case entry = listCases(*opened).at(0);
    return loadVersion(*opened, entry, entry.groundTruth);
}

QString Scratch::writeZip(const QString& name, const QMap<QString, QByteArray>& entries) const
{
    zip_t* archive = zip_open(qPrintable(path(name)), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [entry, bytes] : entries.asKeyValueRange())
        zip_file_add(archive, entry.toUtf8(),
                     zip_source_buffer(archive, bytes.constData(), bytes.size(), 0),
                     ZIP_FL_ENC_UTF_8);
    zip_close(archive);
    return path(name);
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    makeFolder(QFileInfo(path(name)).path());
    writeFile(path(name), bytes);
    return path(name);
}

QString Scratch::write(const QString& name, const Volume& volume) const
{
    makeFolder(QFileInfo(path(name)).path());
    if (isVolumeFile(name)) {
        writeVolumeFile(path(name), volume);
    } else {
        const auto [width, height, depth] = volume.geometry.size;
        QImage(std::get<0>(volume.voxels).data(), width, height, width, QImage::Format_Grayscale8)
            .save(path(name), nullptr, 90);
    }
    return path(name);
}

QString Scratch::writeDicom(const QString& folder, const Volume& volume, const DicomSeries& series,
                            const DicomAcquisition& acquisition) const
{
    writeDicomSlices(path(folder), volume, series, acquisition);
    return path(folder);
}

QString Scratch::writeDiscCohort(int cases, int testCases, int perPatient) const
{
    Random random(5);
    const Geometry grid{.size = {64, 64, 1}, .calibrated = false};
    QString manifest = "case,patient,split,US,mask,grade\n";
    for (int i = 0; i < cases; ++i) {
        const Vec3 centre{random.uniform(20, 44), random.uniform(20, 44), 0};
        const double radius = random.uniform(7, 16);
        Mask mask(grid);
        std::vector<std::uint8_t> pixels;
        boxMask(grid, {{}, grid.size}).forEachInside([&](const Index3& index) {
            const bool inside = (toVec3(index) - centre).length() < radius;
            mask.voxels[pixels.size()] = inside;
            pixels.push_back(
                static_cast<std::uint8_t>(random.uniform(0, 120) + (inside ? 110 : 0)));
        });
        write(QString("discs/%1.png").arg(i), Volume{grid, pixels});
        write(QString("discs/%1-mask.png").arg(i), asVolume(mask));
        manifest += QString("disc%1,p%2,%3,%1.png,%1-mask.png,%4\n")
                        .arg(i)
                        .arg(i / perPatient)
                        .arg(i >= cases - testCases ? "test" : "",
                             i / perPatient % 4 == 0 ? "high" : "low");
    }
    return write("discs/manifest.csv", manifest.toUtf8());
}

ImportReport importPaths(const QString& studyFolder, const QStringList& paths,
                         const ImportOptions& options, const Progress& progress)
{
    return runImport(studyFolder, planImport(studyFolder, {paths}, options, progress), options,
                     progress);
}

DicomSeries mrSeries(const QString& recordNumber, int number, const QString& description)
{
    const QByteArray seed = recordNumber.toUtf8();
    return {.identity = {.recordNumber = recordNumber,
                         .name = "Planted^Name",
                         .birthDate = "19600229",
                         .studyUid = uidFrom(seed),
                         .studyDate = "20240317",
                         .accession = "ACC7731"},
            .uid = uidFrom(seed + QByteArray::number(number)),
            .frameOfReference = uidFrom(seed + "frame"),
            .modality = "MR",
            .description = description,
            .scanner = "Test scanner",
            .number = number};
}

Run runGynseg(const QStringList& arguments)
{
    QProcess process;
    process.start(programPath("gynseg"), arguments + QStringList{"--json"});
    process.waitForFinished(-1);
    const QByteArray output = process.readAllStandardOutput();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, output,
            process.readAllStandardError(), QJsonValue::fromJson(output)};
}

QStringList wordsOf(const Scratch& scratch, const QString& line)
{
    const QString tiny = "--device cpu --set " + tinyRecipe().join(" --set ");
    QStringList words = QProcess::splitCommand(QString(line).replace("TINY", tiny));
    for (QString& word : words)
        word = word == "STUDY" ? scratch.study() : word.replace("HERE/", scratch.path() + '/');
    return words;
}

Run run(const Scratch& scratch, const QString& line)
{
    return runGynseg(wordsOf(scratch, line));
}

QStringList weightsOf(const QString& study, const QString& model)
{
    QStringList checksums;
    for (const Model::Fold& fold : findModel(*Study::open(study), model).value_or(Model()).folds)
        checksums << fold.checksum;
    return checksums;
}

QList<qint64> processesOf(const QString& program, const QString& text)
{
    QList<qint64> found;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile file("/proc/" + id + "/cmdline");
        const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        if (line.startsWith(programPath(program).toUtf8() + '\0') && line.contains(text.toUtf8()))
            found << id.toLongLong();
    }
    return found;
}

QStringList tinyRecipe()
{
    return {"widths=8,16,24", "blocks=0,1,1", "batch=8", "resolution=32"};
}

QString sharedData(const QString& name)
{
    const QString path = GYNSEG_SHARED_DATA "/" + name;
    return QFile::exists(path) ? path : QString();
}

QString unpackedData(const QString& archive)
{
    const QString packed = sharedData(archive + ".tar.xz");
    const QString folder = GYNSEG_UNPACKED_DATA "/" + archive;
    if (!packed.isEmpty() && !QFile::exists(folder + ".complete")) {
        makeFolder(GYNSEG_UNPACKED_DATA);
        if (QProcess::execute("tar", {"xf", packed, "-C", GYNSEG_UNPACKED_DATA}) == 0)
            writeFile(folder + ".complete", {});
    }
    return packed.isEmpty() ? QString() : folder;
}

} // namespace gynseg::test
