#include "ui/cohort/read_dialogs.h"

#include "core/workflows/case_selection.h"
#include "core/workflows/packets.h"
#include "core/workflows/reads.h"
#include "core/workflows/settling.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace gynseg {

namespace {

struct Reads {
    Q_DECLARE_TR_FUNCTIONS(gynseg::Reads)
};

QLineEdit* addReader(QFormLayout* form, const StudySession& session, const QString& label,
                     const QString& tip, const char* name)
{
    auto* field = addField(form, label, new QLineEdit, tip, name);
    field->setCompleter(new QCompleter(session.snapshot()->readers, field));
    return field;
}

QStringList skippedOf(const std::vector<Remark>& remarks)
{
    return linesOf(Reads::tr("Skipped %1: %2"), remarks);
}

} // namespace

void askToAssign(QWidget* parent, StudySession& session, const std::vector<Id>& cases)
{
    const auto [dialog, form] =
        newFormDialog(parent, Reads::tr("Assign %L1 cases").arg(cases.size()));
    QLineEdit* readers =
        addReader(form, session, Reads::tr("Readers"),
                  Reads::tr("Their account names, with commas between"), "readers");
    readers->setPlaceholderText(readers->toolTip());
    auto* plan = addField(form, Reads::tr("Each case"), new QComboBox,
                          Reads::tr("The cases are dealt evenly"), "plan");
    plan->addItems({Reads::tr("is read by one of them"), Reads::tr("is read by two of them"),
                    Reads::tr("is read by all of them"),
                    Reads::tr("is read twice by one of them")});
    QLineEdit* confirmer =
        addReader(form, session, Reads::tr("Confirmed by"),
                  Reads::tr("A second reader, who checks and may change each mask"), "confirmer");
    confirmer->setPlaceholderText(Reads::tr("nobody"));
    auto* blinded =
        addField(form, QString(), new QCheckBox(Reads::tr("Blinded")),
                 Reads::tr("Readers see no other mask and no prediction until the case is settled"),
                 "blinded");
    QObject::connect(plan, &QComboBox::currentIndexChanged, dialog, [=](int index) {
        blinded->setChecked(index > 0);
        confirmer->setEnabled(index == 0);
    });
    addDialogButtons(dialog, form, Reads::tr("Assign"));
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        const AssignOptions options{
            readers->text().split(','), static_cast<ReadingPlan>(plan->currentIndex()),
            plan->currentIndex() == 0 ? confirmer->text() : QString(), blinded->isChecked()};
        session.act(Reads::tr("Assign"), [cases, options](Study& study, const Progress&) {
            return Outcome{assignCases(study, casesWithIds(study, cases), options).summary()};
        });
    });
    dialog->open();
}

void askToUnassign(QWidget* parent, StudySession& session, const std::vector<Id>& cases)
{
    const auto [dialog, form] =
        newFormDialog(parent, Reads::tr("Take back the reads of %L1 cases").arg(cases.size()));
    QLineEdit* reader =
        addReader(form, session, Reads::tr("Reader"),
                  Reads::tr("Whose unfinished reads go; what they drew stays"), "reader");
    reader->setPlaceholderText(Reads::tr("all readers"));
    addDialogButtons(dialog, form, Reads::tr("Take back"));
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        session.act(Reads::tr("Take back"), [cases, name = reader->text().trimmed()](
                                                Study& study, const Progress&) {
            return Outcome{Reads::tr("Reads taken back: %1.")
                               .arg(unassignCases(study, casesWithIds(study, cases), name))};
        });
    });
    dialog->open();
}

void askToSettle(QWidget* parent, StudySession& session, const std::vector<Id>& cases)
{
    const auto [dialog, form] =
        newFormDialog(parent, Reads::tr("Settle the reads of %L1 cases").arg(cases.size()));
    form->addRow(newParagraph(Reads::tr("To adjudicate a case instead, open it, compare and "
                                        "restore its reads under Versions, and approve your mask."),
                              "muted"));
    auto* method = addField(form, Reads::tr("Ground truth"), new QComboBox,
                            Reads::tr("With two reads, the majority is what both have"), "method");
    method->addItems({Reads::tr("the majority of the reads"), Reads::tr("the STAPLE estimate"),
                      Reads::tr("one reader's masks"), Reads::tr("the one that the case has")});
    QLineEdit* reader =
        addReader(form, session, Reads::tr("Reader"), Reads::tr("Whose masks"), "reader");
    reader->setEnabled(false);
    method->setPlaceholderText(Reads::tr("Choose a method"));
    method->setCurrentIndex(-1);
    QPushButton* settle = addDialogButtons(dialog, form, Reads::tr("Settle"));
    settle->setEnabled(false);
    QObject::connect(method, &QComboBox::currentIndexChanged, dialog, [=](int index) {
        reader->setEnabled(static_cast<Consensus>(index) == Consensus::Choose);
        settle->setEnabled(true);
    });
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        session.act(Reads::tr("Settle"),
                    [cases, how = static_cast<Consensus>(method->currentIndex()),
                     name = reader->text().trimmed()](Study& study, const Progress& progress) {
                        const SettleReport report =
                            settleCases(study, casesWithIds(study, cases), how, name, progress);
                        return Outcome{report.summary(), skippedOf(report.skipped)};
                    });
    });
    dialog->open();
}

void askToSendPacket(QWidget* parent, StudySession& session, const std::vector<Id>& cases)
{
    const auto [dialog, form] =
        newFormDialog(parent, Reads::tr("Send a packet from %L1 cases").arg(cases.size()));
    form->addRow(newParagraph(Reads::tr("The packet is a small study that names no patient. The "
                                        "reader opens it in gynseg, and sends it back."),
                              "muted"));
    QLineEdit* reader =
        addReader(form, session, Reads::tr("Reader"), Reads::tr("Whom it is for"), "reader");
    const auto* more = addField(
        form, QString(),
        new QCheckBox(Reads::tr("Also assign and send those that nobody is reading")),
        Reads::tr("Otherwise it holds only the reads that are assigned to this reader"), "more");
    addDialogButtons(dialog, form, Reads::tr("Choose a folder…"));
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &session] {
        askForPaths(parent, Reads::tr("Make the packet in a new folder"), PathKind::NewFolder,
                    [&session, cases, name = reader->text(),
                     all = more->isChecked()](const QStringList& paths) {
                        session.act(Reads::tr("Send a packet"), [=](Study& study,
                                                                    const Progress& progress) {
                            const std::set<Id> chosen(cases.begin(), cases.end());
                            std::vector<Case> sent =
                                all ? listCases(study) : casesAssignedTo(study, name);
                            std::erase_if(sent, [&](const Case& entry) {
                                return !chosen.contains(entry.id);
                            });
                            const PacketReport report =
                                exportPacket(study, sent, name, paths.front(), progress);
                            return Outcome{report.exportSummary(), skippedOf(report.skipped)};
                        });
                    });
    });
    dialog->open();
}

void askToMergePacket(QWidget* parent, StudySession& session)
{
    askForPaths(parent, Reads::tr("Choose the packet's study.sqlite, or its zip archive"),
                PathKind::File, [&session](const QStringList& paths) {
                    session.act(Reads::tr("Merge a packet"), [paths](Study& study,
                                                                     const Progress& progress) {
                        const PacketReport report = mergePacket(study, paths.front(), progress);
                        return Outcome{report.mergeSummary(), skippedOf(report.skipped)};
                    });
                });
}

} // namespace gynseg
