#pragma once

#include "core/study/study.h"

#include <QStringList>

namespace gynseg {

// A snapshot is a folder in the study's snapshots/ with copies of its two databases. Images and
// weights never change, so it needs no copy of them.

/// Their folders, oldest first.
QStringList listSnapshots(const QString& studyFolder);

/// Copies `study`, and the identities if they can be read, into `folder`.
void copyDatabases(const QString& studyFolder, Database& study, const QString& folder);

/// Also thins out the earlier ones: the newest five stay, the last of each of ten more days, and
/// all that are `kept`.
void takeSnapshot(const QString& studyFolder, Database& study, bool kept = false);

/// What the name of a snapshot of this moment begins with. Later ones sort after it.
QString snapshotStamp();

/// Takes one if the study has changed since the last, and that is an hour old.
void takeSnapshotIfDue(Study& study);

/// Of every kind.
void removeSnapshotsBefore(Study& study, const QString& stamp);

/// Lets a study that replaces `present` give none of its numbers again, and tells open windows.
void succeed(Study& restored, Study& present);
inline constexpr auto restoredSetting = "restored";

} // namespace gynseg
