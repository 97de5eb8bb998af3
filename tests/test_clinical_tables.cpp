#include "core/base/files.h"
#include "core/workflows/dicom_origin.h"
#include "core/workflows/import.h"
#include "core/workflows/import_table.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace gynseg;
using namespace gynseg::test;

class TestClinicalTables : public QObject {
    Q_OBJECT

    using Fields = QMap<QString, QString>;

    static std::shared_ptr<Study> studyOf(const Scratch& scratch,
                                          const QStringList& records = {"00123", "04567"})
    {
        for (const QString& record : records)
            scratch.writeDicom("in/" + record, rampVolume(obliqueGrid()),
                               mrSeries(record, 1, "t2"));
        importPaths(scratch.study(), {scratch.path("in")}, {}, {});
        return Study::open(scratch.study());
    }

    static void compareWithCleanTable(Study& study)
    {
        const std::vector<Case> cases = listCases(study);
        QCOMPARE(cases[0].fields,
                 (Fields{{"scanner", "Test scanner"}, {"CA125", "1234.5"}, {"stage", "子宮 IA"}}));
        QCOMPARE(cases[1].fields,
                 (Fields{{"scanner", "Test scanner"}, {"CA125", "7.25"}, {"stage", "=IB"}}));
        IdentityStore identity(study);
        QCOMPARE(identifiersOf(study, identity, cases[0])["column surgery"], "2023-04-05");
        QCOMPARE(identifiersOf(study, identity, cases[1])["column surgery"], "2023-11-20");
    }

private slots:
    void textTablesAsPeopleSaveThemReadAlike_data()
    {
        QTest::addColumn<QByteArray>("table");
        const auto add = [](const char* name, const char* table) {
            QTest::newRow(name) << QByteArray(table);
        };
        add("clean", "MRN,CA125,stage,surgery\n00123,1234.5,子宮 "
                     "IA,2023-04-05\n04567,7.25,=IB,2023-11-20\n");
        add("German", "\xef\xbb\xbfKohorte 2023;;\r\n\r\nNo; Record Number "
                      ";CA125;stage;surgery\r\n1;123;1.234,5;子宮 "
                      "IA;5.4.2023\r\n;;;\r\n2;4567;7,25;'=IB;20.11.23\r\n");
        add("American", "patient\tCA125\tstage\tsurgery\nP0001\t1,234.5\t子宮 IA\t4/5/2023 "
                        "0:00\np0002\t7.25\t=IB\t11/20/2023 0:00\n");
        add("words", "case,CA125,stage,surgery\nP0001-MR1,1234.5,子宮 IA,\"April 5, "
                     "2023\"\nP0002-MR1,7.25,=IB,2023年11月20日\n");
    }

    void textTablesAsPeopleSaveThemReadAlike()
    {
        QFETCH(const QByteArray, table);
        const Scratch scratch;
        const auto study = studyOf(scratch);
        QCOMPARE(importTable(*study, scratch.write("table.csv", table), {}).matched, 2);
        compareWithCleanTable(*study);
    }

    void workbookReadsLikeTheCleanTable()
    {
        // Inline, rich, phonetic and formula strings; a padded number; dates counted from 1904.
        const Scratch scratch;
        const auto study = studyOf(scratch);
        const QString path = scratch.writeZip(
            "table.xlsx",
            {{"xl/workbook.xml",
              R"(<workbook xmlns:r="r"><workbookPr date1904="1"/><sheets><sheet r:id="a"/><sheet r:id="b"/></sheets></workbook>)"},
             {"xl/_rels/workbook.xml.rels",
              R"(<Relationships><Relationship Id="a" Target="notes.xml"/><Relationship Id="b" Target="/xl/data.xml"/></Relationships>)"},
             {"xl/notes.xml",
              R"(<worksheet><row><c t="inlineStr"><is><t>Read me</t></is></c></row></worksheet>)"},
             {"xl/sharedStrings.xml",
              R"(<sst><si><t>MRN</t></si><si><r><rPr><b/></rPr><t>子宮</t></r><r><t xml:space="preserve"> IA</t></r><rPh><t>シキュウ</t></rPh></si></sst>)"},
             {"xl/styles.xml",
              R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/><numFmt numFmtId="165" formatCode="[$-411]yyyy\-m\-d"/>
                <numFmt numFmtId="166" formatCode="0.0 &quot;days&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
                <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>)"},
             {"xl/data.xml", R"(<worksheet><sheetData>
                <row r="2"><c r="B2" t="s"><v>0</v></c><c t="inlineStr"><is><t>CA125</t></is></c><c t="str"><v>stage</v></c><c r="F2" t="str"><v>surgery</v></c></row>
                <row r="3"><c r="B3" s="1"><v>123</v></c><c s="4"><v>1234.5000000000002</v></c><c t="s"><v>1</v></c><c r="F3" s="2"><v>43559</v></c></row>
                <row r="5"><c r="B5"><v>4567</v></c><c><f>29/4</f><v>7.25</v></c><c t="str"><f>X1</f><v>=IB</v></c><c r="F5" s="3"><v>43788.5</v></c></row>
                </sheetData></worksheet>)"}});
        QCOMPARE(runGynseg({"import-table", scratch.study(), path}).json["matched"], 2);
        compareWithCleanTable(*study);
    }

    void ambiguitiesAreNamed()
    {
        const Scratch scratch;
        const auto study = studyOf(scratch, {"00123", "0123", "04567"});
        const auto import = [&](const char* table) {
            return importTable(*study, scratch.write("table.csv", QByteArray(table)), {});
        };
        VERIFY_CONTAINS(errorOf([&] { import("MRN;dose\n04567;1,250"); }),
                        "'1,250' on line 2 could have decimals or thousands");
        VERIFY_CONTAINS(errorOf([&] { import("MRN,age\n04567,50\n4567,51"); }), "lines 2 and 3");
        VERIFY_CONTAINS(errorOf([&] { import("MRN,age\n999,50"); }),
                        "no value in its column 'MRN'");
        QCOMPARE(fieldNamesOf(listCases(*study)), QStringList{"scanner"});

        const TableReport report =
            import("MRN,seen\n04567,01/02/2024\n123,03/04/2024\n888,05/06/2024");
        VERIFY_CONTAINS(report.notes.value(0), "could start with the day or the month");
        QCOMPARE(report.unmatched.size(), 2U);
        VERIFY_CONTAINS(report.unmatched[0].reason, "could mean P0001, P0002");
        VERIFY_CONTAINS(report.unmatched[1].path, "table.csv:4");
    }

    void identifiersAreKnownByHeadingOrContent()
    {
        const Scratch scratch;
        const auto study = studyOf(scratch);
        const QString path = scratch.write(
            "table.csv",
            QByteArray("code,who,Phone,Nachname,pelvic fluid\n00123,Mrs planted,555-0199,Roe,2"));
        QCOMPARE(importTable(*study, path, "code").identifiers,
                 (QStringList{"who", "Phone", "Nachname"}));
        const QByteArray stored = readFile(scratch.study() + "/study.sqlite");
        QVERIFY(!stored.contains("planted") && !stored.contains("555-0199") &&
                !stored.contains("00123,"));
    }

    void formulasStayTextInASavedTable()
    {
        const Scratch scratch;
        const auto study = studyOf(scratch);
        importTable(
            *study,
            scratch.write("table.csv",
                          QByteArray("MRN,a,b,c,@d\n00123,=1+1,+cmd,-2+3,\"@x,\"\"y\"\"\"")),
            {});
        QCOMPARE(runGynseg({"cases", scratch.study(), "--csv", scratch.path("out.csv")}).exitCode,
                 0);
        const QByteArray saved = readFile(scratch.path("out.csv"));
        VERIFY_CONTAINS(saved, ",'@d,a,b,c,");
        VERIFY_CONTAINS(saved, ",\"'@x,\"\"y\"\"\",'=1+1,'+cmd,'-2+3,");
        QCOMPARE(runGynseg({"cases", scratch.study(), "--csv", scratch.path("out.csv")}).exitCode,
                 1);
    }
};

QTEST_GUILESS_MAIN(TestClinicalTables)
#include "test_clinical_tables.moc"
