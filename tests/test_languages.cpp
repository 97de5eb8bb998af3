#include "core/base/files.h"
#include "tests/support/desk.h"

#include <QAccessible>
#include <QAccessibleInterface>
#include <QPushButton>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QScrollArea>
#include <QTest>
#include <QXmlStreamReader>

using namespace gynseg;
using namespace gynseg::test;

class TestLanguages : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QStringList placeholdersOf(const QString& text)
    {
        QStringList found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"(%L?\d)").globalMatch(text))
            found << match.captured();
        found.sort();
        found.removeDuplicates();
        return found;
    }

    static QStringList namelessIn(QWidget& window)
    {
        QStringList nameless;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) ||
                widget->focusProxy() || qobject_cast<QTabBar*>(widget) ||
                qobject_cast<QScrollArea*>(widget))
                continue;
            const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
            if (face->text(QAccessible::Name).isEmpty())
                nameless << QString("%1 %2").arg(widget->metaObject()->className(),
                                                 widget->objectName());
        }
        return nameless;
    }

private slots:
    void initTestCase()
    {
        runGynseg({"import", m_scratch.study(), m_scratch.writeDiscCohort(16, 4)});
        VERIFY_RUNS(run(m_scratch, "train STUDY TINY --steps 60 --folds 2 --name m"));
    }

    void translationsKeepEveryPlaceholder()
    {
        for (const QString code : {"ja", "zh_CN"}) {
            QXmlStreamReader xml(readFile(QFINDTESTDATA("../translations/gynseg_" + code + ".ts")));
            int count = 0;
            for (QString source; !xml.atEnd();) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"source")
                    source = xml.readElementText();
                else if (xml.name() == u"translation") {
                    QVERIFY2(placeholdersOf(xml.readElementText()) == placeholdersOf(source),
                             qPrintable(source));
                    ++count;
                }
            }
            QCOMPARE_GT(count, 1000);
        }
    }

    void errorsAndReportFollowTheSystemWhileJsonStaysEnglish()
    {
        const auto restore = qScopeGuard([] {
            qunsetenv("LANGUAGE");
            qputenv("GYNSEG_LANGUAGE", "en");
        });
        qunsetenv("GYNSEG_LANGUAGE");
        m_scratch.write("cut.nii", QByteArray("x"));
        for (const auto& [code, tumour] : {std::pair("ja", "腫瘍"), std::pair("zh_CN", "肿瘤")}) {
            qputenv("LANGUAGE", code);
            static const QRegularExpression english("[a-z]{3,} [a-z]{3,} [a-z]{3,}");
            for (const QString line :
                 {"evaluate STUDY --model x", "import STUDY HERE/cut.nii",
                  "train STUDY TINY --name d --set matrixLearningRate=10 --set weightDecay=1"}) {
                const Run refused = run(m_scratch, line);
                QVERIFY2(refused.exitCode == 1 && !QString(refused.errors)
                                                       .remove(QRegularExpression("gynseg [a-z ]+"))
                                                       .contains(english),
                         qPrintable(refused.errors));
            }
            QCOMPARE(run(m_scratch, "evaluate STUDY --model m").json["input"], "whole frame");
            VERIFY_RUNS(run(m_scratch, "report STUDY --overwrite --out HERE/r.html"));
            const QString body = QString(readFile(m_scratch.path("r.html")))
                                     .section("<body>", 1)
                                     .remove(QRegularExpression("<[^>]*>"));
            VERIFY_CONTAINS(body, tumour);
            QVERIFY2(!body.contains(english), qPrintable(english.match(body).captured()));
        }
    }

    void everyControlHasAnAccessibleName()
    {
        Desk desk(m_scratch.study());
        for (const QString tab :
             {"Cases", "Train", "Review", "Queue", "Gallery", "Subgroups", "Models", "Sources",
              "Agreement", "Cohort", "Progress", "Checks", "Audit trail", "Bin"}) {
            showTab(desk.window, tab);
            QTRY_VERIFY_WITH_TIMEOUT(!desk.window.findChild<QPushButton*>("cancelTask"), 60'000);
            QCOMPARE(namelessIn(desk.window), QStringList());
        }
    }

    void imagesDroppedOnTheWelcomePageStartAStudyThatIsThenRecent()
    {
        {
            MainWindow window;
            window.show();
            drop(window, m_scratch.path("discs/manifest.csv"));
            choosePath(window, m_scratch.path("fresh"));
            click(window, "accept");
            awaitMessage(window, "Cases imported: 16");
        }
        MainWindow window;
        window.show();
        click(window, "recentStudy");
        QTRY_COMPARE(window.windowTitle(), "fresh – gynseg");
    }
};

QTEST_MAIN(TestLanguages)
#include "test_languages.moc"
