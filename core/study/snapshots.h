#pragma once

#include "core/study/study.h"

namespace gynseg {

// A snapshot is a folder in the study's snapshots/ with copies of its two databases. Images and
// weights never change, so it needs no copy of them.

/// Their folders, oldest first.
QStringList listSnapshots(const QString& studyFolder);

/// Copies `study`, and the identities if they can be read, into `folder`.
void copyDatabases(const QString& studyFolder, Database& study, const QString& folder);

/// Also thins out the earlier ones: the newest five stay, and the last of each of ten more days.
void takeSnapshot(const QString& studyFolder, Database& study);

/// Takes one if the study has changed since the last, and that is an hour old.
void takeSnapshotIfDue(Study& study);

/// Replaces all with a new one, after something was removed for good.
void renewSnapshots(Study& study);

} // namespace gynseg
