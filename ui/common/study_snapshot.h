#pragma once

#include "core/study/experiments.h"
#include "core/study/models.h"
#include "core/study/predictions.h"
#include "core/study/worklist.h"

#include <QList>

namespace gynseg {

/// What the window knows of a study at one moment. It never changes once made.
struct StudySnapshot {
    std::vector<Case> cases;
    bool whole = true; ///< false while `cases` are only a few of a large study's
    std::vector<Model> models;
    std::vector<Job> jobs;
    std::vector<Experiment> experiments;
    QStringList readers;
    QList<QStringList> sequenceChoices; ///< to train on
    QStringList structures;
    QStringList shownFields;
    Worklist worklist;       ///< of the study's reader
    QString suggestingModel; ///< empty if none is to draw first
    bool suggestsOnTestCases = false;
    std::map<Id, Prediction> suggestions; ///< by case
    QStringList pacs;                     ///< the server last used: host, port and both AE titles
    bool synthetic = false;
    bool isSplit = false;
    qint64 outsideChanges = 0;

    /// With `around`, a large study gives only the cases near that id, which is quick.
    static std::shared_ptr<const StudySnapshot> of(Study& study, std::optional<Id> around = {});

    /// Null if there is none.
    const Case* findCase(Id id) const;
    /// Whether its patient has to be given a set before a model may help with it.
    bool awaitsSet(const Case& entry) const { return isSplit && entry.split == Split::None; }
    /// That of its mask, unless it is flagged, skipped, or read and not yet settled.
    QString statusOf(const Case& entry) const;

    /// Changes with the test cases and their ground truth.
    size_t testKey() const;
    /// The same for all cases.
    size_t truthKey() const;
};

} // namespace gynseg
