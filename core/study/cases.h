#pragma once

#include "core/image/registration.h"
#include "core/study/patients.h"

#include <QMap>

namespace gynseg {

struct Series {
    QString name;
    bool isMain = false; ///< shown first, and a network's input by default
    std::optional<double> bValue;
    Geometry geometry; ///< as scanned
    QString checksum;
    QString sourceChecksum; ///< on import, before any blanking
    RigidTransform transform;

    Geometry placed() const { return transform(geometry); }
};

enum class BurnedInText { None, Possible, Blanked };

/// An excluded case is neither read, trained on, scored nor exported. One in the bin is gone from
/// every list too.
enum class Standing { Included, Excluded, Binned };

/// A snapshot of one examination or frame.
struct Case {
    Id id = 0;
    QString name;
    QString modality;
    Id patientId = 0;
    QString patient;
    Split split = Split::None;
    QString reference; ///< the series on whose grid the masks live
    std::vector<Series> series;
    QMap<QString, QString> fields;
    Id groundTruth = 0;    ///< a mask version
    bool hasDraft = false; ///< a reader has drawn since their last approval

    BurnedInText burnedInText = BurnedInText::None;
    QString screen; ///< the scanner and screen size, where text is possible and they are known

    Standing standing = Standing::Included;
    QString reason;        ///< of its exclusion
    bool assisted = false; ///< its ground truth began as a model's work

    /// Null if the case has no such sequence.
    const Series* find(const QString& sequence) const;
    const Geometry& grid() const { return find(reference)->geometry; }
    QStringList mainSequences() const;
    /// Such as "approved" or "draft", translated.
    QString maskStatus() const;
};

/// SQL: whether the read `r` has gestures since its last version.
inline constexpr std::string_view hasDraftCondition =
    "r.round > 0 AND (SELECT max(id) FROM gestures WHERE read_id = r.id) > "
    "(SELECT ifnull(max(last_gesture_id), 0) FROM versions WHERE read_id = r.id)";

/// Those of this standing or a better one, in the order of import.
std::vector<Case> listCases(Study& study, Standing worst = Standing::Included);
/// The same, from the id `first` to `last`.
std::vector<Case> casesBetween(Study& study, Id first, Id last,
                               Standing worst = Standing::Included);
Case loadCase(Study& study, Id id);
/// Throws Error if there is none.
Case caseNamed(Study& study, const QString& name);
/// The case with this source key or this name, or 0.
Id findCase(Study& study, const QString& sourceKey, const QString& name);

struct CaseKeys {
    QString uuid;
    QString source, patient; ///< in identity.sqlite
};

CaseKeys keysOf(Study& study, Id caseId);
/// Sorted.
QStringList fieldNamesOf(const std::vector<Case>& cases);
bool imageInUse(Study& study, const QString& checksum);

/// Adds the case with its series and fields. Without a name, it is numbered after its patient.
Id addCase(Study& study, Case entry, const QString& sourceKey);
void addSeries(Study& study, Id caseId, const Series& series);
/// Stores the series' checksum and transform.
void updateSeries(Study& study, Id caseId, const Series& series);
/// Gives a main series another name, and makes it one of the others.
void demoteSeries(Study& study, Id caseId, const QString& name, const QString& newName);
void setBurnedInText(Study& study, Id caseId, BurnedInText state);
/// Returns the value that it had.
QString setField(Study& study, Id caseId, const QString& name, const QString& value);
/// Audited. Returns how many of the cases that changed.
int setStanding(Study& study, const std::vector<Id>& caseIds, Standing standing,
                const QString& reason = {});
/// False, and no change, once the case has a mask or a reader.
bool changeReference(Study& study, Id caseId, const QString& reference);

} // namespace gynseg
