#include "core/workflows/import_plan.h"

#include "core/base/parallel.h"
#include "core/formats/decoder.h"
#include "core/formats/file_kinds.h"
#include "core/study/study.h"
#include "core/workflows/dicom_cases.h"
#include "core/workflows/manifest.h"

#include <QDir>
#include <set>

namespace gynseg {
namespace {

class FileFinder {
public:
    FileFinder(ImportPlan& plan, const Progress& progress) : m_plan(plan), m_progress(progress) {}

    void add(const QFileInfo& entry, bool named)
    {
        const QString path = entry.absoluteFilePath();
        if (!entry.exists()) {
            m_plan.skipped.push_back(
                {path, Text::tr("there is no such file or folder. Check the path.")});
        } else if (entry.isDir()) {
            addFolder(entry);
        } else if (!entry.isFile()) {
            m_plan.skipped.push_back(
                {path, Text::tr("it is not a regular file. Give the images themselves.")});
        } else if (named && isTableFile(path)) {
            planManifest(path, m_plan);
        } else {
            (isImageFile(path) ? m_plan.looseImages : others) << path;
        }
    }

    QStringList others; ///< DICOM, or nothing that can be imported

private:
    void addFolder(const QFileInfo& entry)
    {
        m_progress.report({Text::tr("Looking for files")});
        const QDir folder(entry.absoluteFilePath());
        if (!m_visited.insert(entry.canonicalFilePath()).second) // links can form a loop
            return;
        if (!entry.isReadable()) {
            m_plan.skipped.push_back(
                {folder.path(),
                 Text::tr("you have no permission to read it. Ask its owner for access.")});
        } else if (Study::exists(folder.path())) {
            m_plan.skipped.push_back(
                {folder.path(), Text::tr("it is a study. Open it instead of importing it.")});
        } else if (folder.exists("manifest.csv")) {
            planManifest(folder.filePath("manifest.csv"), m_plan);
        } else {
            for (const QFileInfo& child : folder.entryInfoList(
                     QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name))
                add(child, false);
        }
    }

    ImportPlan& m_plan;
    const Progress& m_progress;
    std::set<QString> m_visited;
};

} // namespace

QString roleName(Role role)
{
    return std::array{"T2", "DWI", "ADC", "T1C", "US", "other"}[static_cast<int>(role)];
}

ImportPlan planImport(const QStringList& paths, std::optional<Plane> plane,
                      const Progress& progress)
{
    ImportPlan plan{.plane = plane};
    FileFinder finder(plan, progress);
    for (const QString& path : paths)
        finder.add(QFileInfo(path), true);
    finder.others.removeDuplicates();
    plan.looseImages.removeDuplicates();

    std::vector<ScannedFile> files(finder.others.size());
    parallelWith<Decoder>(files.size(), progress, Text::tr("Reading headers"),
                          [&](Decoder& decoder, std::size_t i) {
                              ScannedFile& file = files[i];
                              file.path = finder.others.at(static_cast<qsizetype>(i));
                              try {
                                  file.header = decoder.dicomHeader(file.path);
                              } catch (const Error& error) {
                                  file.fault = messageOf(error);
                              }
                          });
    planDicomCases(std::move(files), plan);
    return plan;
}

PlannedCase caseOfLooseImage(const QString& path)
{
    const bool volume = isVolumeFile(path);
    const Role role = volume ? Role::Other : Role::Ultrasound;
    const QString name = volume ? "image" : roleName(role);
    return {.origin = path,
            .caseIdentifiers = {{"path", path}},
            .modality = volume ? "MR" : "US",
            .series = {{.path = path, .role = role, .name = name, .isMain = true}},
            .reference = name};
}

} // namespace gynseg
