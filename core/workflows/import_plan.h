#pragma once

#include "core/base/progress.h"
#include "core/formats/dicom_stacks.h"
#include "core/image/mask.h"
#include "core/study/identity.h"
#include "core/study/patients.h"

class QTemporaryDir;

namespace gynseg {

enum class Role { T2, Dwi, Adc, T1Contrast, Ultrasound, Other };
inline constexpr std::array allRoles{Role::T2,         Role::Dwi,        Role::Adc,
                                     Role::T1Contrast, Role::Ultrasound, Role::Other};

/// "T2", "DWI", "ADC", "T1C", "US" or "other". Stored and typed, so never translated.
QString roleName(Role role);
/// In any letter case.
std::optional<Role> roleNamed(const QString& name);

/// Something that a workflow leaves out, or wants the user to know about.
struct Remark {
    QString path;
    QString reason; ///< the cause and the way out
};

struct PlannedSeries {
    enum class Source { File, Dicom, Trace, AdcFit };

    Source source = Source::File;
    QString path;                    ///< the file, or a DICOM volume's first
    int volumeIndex = -1;            ///< for a File with several volumes
    int volumeCount = 0;             ///< that such a file must have; 0 for any
    DicomStack stack;                ///< for Dicom
    DicomSeries dicom;               ///< for Dicom
    ScreenLayout screen;             ///< for Dicom
    std::vector<std::size_t> inputs; ///< for Trace and AdcFit: earlier series of the case
    Role role = Role::Other;
    std::optional<double> bValue;
    QString name;
    bool isMain = false;
};

struct PlannedCase {
    QString origin; ///< where a message should send the user
    /// A manifest's; without them, the study gives pseudonyms.
    QString name, patient;
    /// What the study recognises them by when they are imported again. Both may identify.
    QString caseSource, patientSource;
    Identifiers caseIdentifiers, patientIdentifiers;
    QString modality;
    Split split = Split::None;
    std::vector<PlannedSeries> series;
    QString reference;
    QMap<QString, QString> fields;
    /// The ground truth, if any: a file, or a mask in memory.
    QString maskPath;
    QMap<int, QString> labelNames; ///< of the mask file, where a data set describes them
    std::optional<Mask> mask;
    bool leftOut = false; ///< by the user

    /// Its series were grouped by their tags, and get their names from their roles.
    bool isDicomExamination() const { return name.isEmpty() && !caseSource.isEmpty(); }
};

/// A DICOM SEG or RTSTRUCT that no manifest names.
struct DicomMaskFile {
    QString path;
    QStringList caseSources; ///< of the cases that it may belong to
};

/// What an import would add. Making one reads headers and changes nothing.
struct ImportPlan {
    std::vector<PlannedCase> cases;
    QStringList labelImages; ///< masks that no manifest names, to be placed by position
    std::vector<DicomMaskFile> dicomMasks;
    std::optional<Plane> plane; ///< of the reference T2 series
    bool planeSettled = false;  ///< by an earlier import
    std::vector<Remark> skipped;
    std::vector<Remark> notes;

    /// Holds unpacked archives and retrieved studies for as long as the plan lives.
    std::shared_ptr<QTemporaryDir> scratch;
    std::vector<std::pair<QString, QString>>
        origins; ///< each folder in there, and what it stands for

    /// A new, private folder that messages will call `origin`. Throws Error.
    QString newScratchFolder(const QString& origin);
    /// The text with scratch folders replaced by what they stand for.
    QString shown(QString text) const;
};

/// Adds what is in `paths` to the plan: folders, files, zip archives and manifests. A folder with a
/// manifest.csv or a dataset.json stands for what that lists. Proposes a plane if there is none.
void planPaths(ImportPlan& plan, const QStringList& paths, const Progress& progress);

/// Gives this role to each DICOM series whose description matches the wildcard pattern. False if
/// there is no such series.
bool assignRole(ImportPlan& plan, const QString& pattern, Role role);
void choosePlane(ImportPlan& plan, Plane plane);

/// What the user should check about a case: its plane, and whether its series line up.
QStringList doubtsAbout(const PlannedCase& planned, std::optional<Plane> plane);

} // namespace gynseg
