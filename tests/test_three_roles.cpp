#include "core/study/assignments.h"
#include "tests/support/desk.h"
#include "ui/cohort/case_list.h"
#include "ui/review/case_review.h"

#include <QAbstractItemModel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

/// One study from assignment to report, each step in the window of the role that takes it.
class TestThreeRoles : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static void filter(Desk& desk, const QString& query, int count)
    {
        showTab(desk.window, "Cohort");
        showTab(desk.window, "Table");
        shown<QLineEdit>(desk.window, "query").setText(query);
        QTRY_COMPARE(shown<QTableView>(desk.window, "cohort").model()->rowCount(), count);
    }

    /// A square of this side in each of the two cases to read.
    static void readBoth(Desk& desk, const QStringList& names, double side)
    {
        desk.key(Qt::Key_3);
        for (const QString& name : names) {
            shown<CaseList>(desk.window).choose(caseNamed(*desk.study, name).id);
            QTRY_COMPARE(desk.openCase(), name);
            QTRY_VERIFY(desk.caption().contains("Blinded read"));
            QCOMPARE(desk.mask().count(), 0U);
            showTab(desk.window, "Versions");
            QTest::qWait(100);
            QCOMPARE(shown<QListWidget>(desk.window, "versions").count(), 0);
            desk.dragThrough({{19.5, 19.5},
                              {19.5 + side, 19.5},
                              {19.5 + side, 19.5 + side},
                              {19.5, 19.5 + side}});
            desk.key(Qt::Key_Return, Qt::ControlModifier);
            QTRY_VERIFY(desk.caption().contains("Approved"));
        }
    }

private slots:
    void coordinatorAssignsDoubleReadsAndSendsAPacket()
    {
        runGynseg({"import", m_scratch.study(), m_scratch.writeDiscCohort(24, 4)});
        VERIFY_RUNS(run(m_scratch, "blanking confirm STUDY pictures --no-sector"));
        Desk desk(m_scratch.study(), {1366, 768}, "coordinator");
        filter(desk, "case=disc0|disc1", 2);
        trigger(desk.window, "assign");
        shown<QLineEdit>(desk.window, "readers").setText("near, far");
        shown<QComboBox>(desk.window, "plan").setCurrentIndex(1);
        click(desk.window, "accept");
        awaitMessage(desk.window, "Cases assigned: 2, with 4 reads");
        trigger(desk.window, "sendPacket");
        shown<QLineEdit>(desk.window, "reader").setText("far");
        click(desk.window, "accept");
        choosePath(desk.window, m_scratch.path("packet"));
        awaitMessage(desk.window, "packet for far: 2");

        filter(desk, "case=disc5", 1);
        trigger(desk.window, "exclude");
        shown<QLineEdit>(desk.window, "text").setText("shadowing");
        click(desk.window, "accept");
        awaitMessage(desk.window, "Cases changed: 1");
    }

    void twoReadersDrawBlindedOneOfThemInThePacket()
    {
        {
            Desk near(m_scratch.study(), {1366, 768}, "near");
            readBoth(near, {"disc0", "disc1"}, 20);
        }
        Desk far(m_scratch.path("packet"));
        readBoth(far, {"case-1", "case-2"}, 10);
    }

    void coordinatorMergesAndAnAdjudicatorDecides()
    {
        Desk desk(m_scratch.study(), {1366, 768}, "senior");
        filter(desk, "status=reading", 2);
        trigger(desk.window, "mergePacket");
        choosePath(desk.window, m_scratch.path("packet/study.sqlite"));
        awaitMessage(desk.window, "work of far on 2 cases");
        showTab(desk.window, "Readers");
        // 2 x 100 / (100 + 400)
        VERIFY_CONTAINS(
            shown<QTableView>(desk.window, "agreement").model()->index(0, 3).data().toString(),
            "0.400");

        filter(desk, R"("status=to settle")", 2);
        auto& table = shown<QTableView>(desk.window, "cohort");
        table.selectRow(1);
        trigger(desk.window, "settle");
        shown<QComboBox>(desk.window, "method").setCurrentIndex(0);
        click(desk.window, "accept");
        awaitMessage(desk.window, "Cases settled: 1");
        QTRY_COMPARE(table.model()->rowCount(), 1);
        emit table.activated(table.model()->index(0, 0));
        QTRY_COMPARE(desk.openCase(), "disc0");
        showTab(desk.window, "Versions");
        auto& versions = shown<QListWidget>(desk.window, "versions");
        QTest::qWait(300);
        QTRY_COMPARE(versions.count(), 3);
        versions.findItems("near", Qt::MatchStartsWith).at(0)->setSelected(true);
        QTRY_VERIFY(shown<QPushButton>(desk.window, "restore").isEnabled());
        click(desk.window, "restore");
        desk.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(openAssignmentsOf(*desk.study, 0).empty());
        for (const auto& [name, voxels] : {std::pair("disc0", 400U), std::pair("disc1", 100U)}) {
            const Case entry = caseNamed(*desk.study, name);
            QCOMPARE(loadVersion(*desk.study, entry, entry.groundTruth).count(), voxels);
        }

        showTab(desk.window, "Train");
        shown<QDoubleSpinBox>(desk.window, "minutes").setValue(0);
        shown<QSpinBox>(desk.window, "length").setValue(100);
        shown<QSpinBox>(desk.window, "folds").setValue(2);
        shown<QLineEdit>(desk.window, "changes").setText(tinyRecipe().join(' '));
        click(desk.window, "startTraining");
        QTRY_VERIFY_WITH_TIMEOUT(findModel(*desk.study, "model-1"), 120'000);
        QCOMPARE(masksUsedBy(*desk.study, modelNamed(*desk.study, "model-1")).size(), 19U);
    }

    void reviewerJudgesCorrectsAndWritesTheReport()
    {
        Desk desk(m_scratch.study(), {1366, 768}, "reviewer");
        showTab(desk.window, "Review");
        const QAbstractItemModel& queue = *shown<QTableView>(desk.window, "scores").model();
        const auto awaitRow = [&](int row) {
            const QString name = queue.index(row, 0).data().toString();
            QTRY_COMPARE(shown<CaseReview>(desk.window).currentCase().name, name);
        };
        awaitRow(0);
        desk.key(Qt::Key_X);
        shown<QLineEdit>(desk.window, "text").setText("too large");
        click(desk.window, "accept");
        awaitRow(1);
        QCOMPARE(queue.index(0, queue.columnCount() - 1).data(), "rejected: too large");
        desk.key(Qt::Key_Y);
        awaitRow(2);
        const QString corrected = queue.index(2, 0).data().toString();
        desk.key(Qt::Key_E);
        QTRY_VERIFY(desk.viewer->isVisible() && desk.openCase() == corrected);
        desk.key(Qt::Key_1);
        desk.dragThrough({{2, 2}});
        desk.key(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(caseNamed(*desk.study, corrected).assisted);
        QCOMPARE(reviewsOf(*desk.study, modelNamed(*desk.study, "model-1")).size(), 3U);

        showTab(desk.window, "Review");
        QTRY_COMPARE(shown<QTableView>(desk.window, "summary").model()->index(1, 0).data(),
                     "Dice, unassisted");
        showTab(desk.window, "Sources");
        QCOMPARE(shown<QTableView>(desk.window, "results")
                     .model()
                     ->index(0, 5)
                     .data()
                     .toString()
                     .trimmed(),
                 "yes");
        click(desk.window, "report");
        click(desk.window, "accept");
        choosePath(desk.window, m_scratch.path("report.pdf"));
        awaitMessage(desk.window, "Saved");
        QProcess text;
        text.start("pdftotext", {m_scratch.path("report.pdf"), "-"});
        if (!text.waitForFinished())
            QSKIP("pdftotext is not installed.");
        const QString printed = QString(text.readAll()).simplified();
        for (const char* part : {"Excluded (1): shadowing", "adjudicated after several reads (1)",
                                 "the majority of several reads (1)", "Worst: Dice"})
            VERIFY_CONTAINS(printed, part);
        VERIFY_RUNS(run(m_scratch, "verify STUDY"));
    }
};

QTEST_MAIN(TestThreeRoles)
#include "test_three_roles.moc"
