#pragma once

#include "core/formats/dicom_writer.h"
#include "core/image/mask.h"
#include "core/study/masks.h"
#include "core/workflows/import.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QTemporaryDir>

/// Passes if the numbers differ by at most `tolerance`.
#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    QCOMPARE_LE(std::abs((actual) - (expected)), tolerance)
// NOLINTBEGIN(performance-unnecessary-copy-initialization): the argument may be a temporary
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString wholeText(text);                                                             \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                 \
    } while (false)
// NOLINTEND(performance-unnecessary-copy-initialization)

// NOLINTBEGIN(performance-unnecessary-copy-initialization): the argument may be a temporary
/// Passes if the command exits with 0.
#define VERIFY_RUNS(command)                                                                       \
    do {                                                                                           \
        const auto ended = (command);                                                              \
        QVERIFY2(ended.exitCode == 0, qPrintable(ended.errors));                                   \
    } while (false)
// NOLINTEND(performance-unnecessary-copy-initialization)

namespace gynseg::test {

/// What an optional holds, or NaN, which fails every comparison.
inline double valueOf(const std::optional<double>& value)
{
    return value.value_or(std::numeric_limits<double>::quiet_NaN());
}

/// The message of the Error that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

/// Anisotropic, and turned about two axes.
Geometry obliqueGrid(const Index3& size = {20, 16, 6});
/// Each voxel holds x + 30 y + 1000 z, so that any flip, shift or shuffle shows.
Volume rampVolume(const Geometry& grid);
Mask boxMask(const Geometry& grid, const Box& box);
Volume asVolume(const Mask& mask);
/// On an oblique grid: a ring with an island in its hole, a gap of one slice, a voxel that touches
/// at a corner, and the image's edge.
Mask asymmetricMask();
/// 240x180: speckle in a wedge, a flat banner at the top, and text of value 251 below the banner.
Volume ultrasoundScreen();
/// The ground truth of the study's first case.
Mask firstGroundTruth(const QString& study);

/// A temporary folder with ways to fill it. Names are relative to it, and paths are returned.
class Scratch {
public:
    QString path(const QString& name = {}) const { return m_folder.filePath(name); }
    QString study() const { return path("study"); }

    QString write(const QString& name, const QByteArray& bytes) const;
    /// NIfTI, NRRD, or for a grey frame PNG or JPEG, as the name ends.
    QString write(const QString& name, const Volume& volume) const;
    QString writeDicom(const QString& folder, const Volume& volume, const DicomSeries& series,
                       const DicomAcquisition& acquisition = {}) const;
    QString writeZip(const QString& name, const QMap<QString, QByteArray>& entries) const;
    /// A manifest of noisy 64x64 frames, each with a bright disc as its mask. The last `testCases`
    /// are marked as test. `perPatient` frames share a patient.
    QString writeDiscCohort(int cases, int testCases, int perPatient = 1) const;

private:
    QTemporaryDir m_folder;
};

/// Plans and runs an import.
ImportReport importPaths(const QString& studyFolder, const QStringList& paths,
                         const ImportOptions& options, const Progress& progress);

/// An MR series of the patient's one examination.
DicomSeries mrSeries(const QString& recordNumber, int number, const QString& description);

struct Run {
    int exitCode = -1;
    QString output;
    QString errors;
    QJsonValue json;
};

/// Runs the real command line with --json.
Run runGynseg(const QStringList& arguments);

/// The same for a line as it is typed. STUDY is the scratch's study, HERE/ its folder, and TINY
/// the options of `tinyRecipe`.
Run run(const Scratch& scratch, const QString& line);

/// The words of such a line.
QStringList wordsOf(const Scratch& scratch, const QString& line);

/// Each fold's checksum.
QStringList weightsOf(const QString& study, const QString& model);

/// The processes of one of gynseg's programs whose arguments hold this text.
QList<qint64> processesOf(const QString& program, const QString& text);

/// Recipe changes that train in a second or two.
QStringList tinyRecipe();

/// A path under ../shared/data, or in one of its archives, which is unpacked on first use. Empty
/// if that data is not there.
QString sharedData(const QString& name);
QString unpackedData(const QString& archive);

} // namespace gynseg::test
