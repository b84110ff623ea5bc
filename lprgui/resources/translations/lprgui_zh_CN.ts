<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>lprgui</name>
    <message>
        <source>the engines are deep and classic</source>
        <extracomment>engines/spec.py</extracomment>
        <translation>引擎只有 deep 和 classic 两种</translation>
    </message>
    <message>
        <source>only the classic engine takes a trained classifier</source>
        <extracomment>engines/site/model_file.py</extracomment>
        <translation>只有传统引擎才能使用自行训练的分类器</translation>
    </message>
    <message>
        <source>this model knows none of the characters that plates carry</source>
        <extracomment>engines/classic/answers.py</extracomment>
        <translation>该模型不认识任何车牌字符</translation>
    </message>
    <message>
        <source>It holds no row of plate characters.</source>
        <extracomment>engines/classic/region_filter.py</extracomment>
        <translation>没有成行的字符</translation>
    </message>
    <message>
        <source>this model file is missing or damaged; install lprgui again</source>
        <extracomment>engines/deep/onnx_model.py</extracomment>
        <translation>模型文件缺失或已损坏，请重新安装 lprgui</translation>
    </message>
    <message>
        <source>lprgui could not start.</source>
        <extracomment>gui/app.py</extracomment>
        <translation>lprgui 无法启动。</translation>
    </message>
    <message>
        <source>To read photos without a window, use: lprgui read PATH</source>
        <extracomment>gui/display.py</extracomment>
        <translation>不打开窗口也能识别照片：lprgui read 路径</translation>
    </message>
    <message>
        <source>there is no display. Start it from a desktop, or connect with `ssh -X`.</source>
        <extracomment>gui/display.py</extracomment>
        <translation>未找到显示环境。请从桌面启动，或用 `ssh -X` 连接。</translation>
    </message>
    <message>
        <source>the display {display} does not answer. Check the DISPLAY variable.</source>
        <extracomment>gui/display.py</extracomment>
        <translation>显示 {display} 无响应，请检查 DISPLAY 环境变量。</translation>
    </message>
    <message>
        <source>the window needs a system library that cannot be loaded ({error}).</source>
        <extracomment>gui/display.py</extracomment>
        <translation>无法加载窗口所需的系统库（{error}）。</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, install it with: {command}</source>
        <extracomment>gui/display.py</extracomment>
        <translation>在 Debian 或 Ubuntu 上可这样安装：{command}</translation>
    </message>
    <message>
        <source>Something went wrong inside lprgui. Your work is kept, and you can go on.</source>
        <extracomment>gui/faults.py</extracomment>
        <translation>lprgui 内部出错。您的工作已保留，可以继续使用。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <extracomment>gui/faults.py</extracomment>
        <translation>详细信息见 {path}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <extracomment>gui/help.py, gui/window.py</extracomment>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Reads Chinese licence plates, and shows how it is done. Photos and numbers stay on this computer.</source>
        <extracomment>gui/help.py</extracomment>
        <translation>识别中国车牌，并演示识别过程。照片和车牌号只存于本机。</translation>
    </message>
    <message>
        <source>About lprgui</source>
        <extracomment>gui/help.py, gui/window.py</extracomment>
        <translation>关于 lprgui</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version}, under the LGPL.</source>
        <extracomment>gui/help.py</extracomment>
        <translation>本软件是采用 MIT 许可证的自由软件，依据 LGPL 使用 Qt {version}。</translation>
    </message>
    <message>
        <source>Excel workbook with plate pictures (*.xlsx)</source>
        <extracomment>gui/exporting.py</extracomment>
        <translation>Excel 工作簿，含车牌图片 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <extracomment>gui/exporting.py, gui/history/lists_panel.py, gui/history/stays_panel.py, gui/widgets/figure_export.py</extracomment>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <extracomment>gui/exporting.py</extracomment>
        <translation>JSON Lines 文件 (*.jsonl)</translation>
    </message>
    <message>
        <source>Export the numbers</source>
        <extracomment>gui/exporting.py</extracomment>
        <translation>导出车牌号</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <extracomment>gui/exporting.py, gui/label/set_jobs.py</extracomment>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>gui/widgets/progress.py, gui/widgets/text.py</extracomment>
        <translation>取消</translation>
    </message>
    <message>
        <source>Folder for the copies</source>
        <extracomment>gui/exporting.py</extracomment>
        <translation>选择保存副本的文件夹</translation>
    </message>
    <message>
        <source>Records saved in {name}: {count:,}</source>
        <extracomment>gui/exporting.py</extracomment>
        <translation>已将 {count:,} 条记录保存到 {name}</translation>
    </message>
    <message>
        <source>Copies saved in {name}: {count:,}</source>
        <extracomment>gui/exporting.py</extracomment>
        <translation>已将 {count:,} 张副本保存到 {name}</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <extracomment>gui/widgets/dialogs.py</extracomment>
        <translation>{name} 已存在，要替换吗？</translation>
    </message>
    <message>
        <source>Photos that need your attention: {count:,}</source>
        <extracomment>gui/exporting.py</extracomment>
        <translation>有 {count:,} 张照片需要检查</translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>gui/widgets/dialogs.py</extracomment>
        <translation>替换</translation>
    </message>
    <message>
        <source>no plate was found to blank: check the copy</source>
        <extracomment>reading/copies.py</extracomment>
        <translation>未找到可遮挡的车牌，请检查副本</translation>
    </message>
    <message>
        <source>Rendered and public plates</source>
        <extracomment>engines/classic/__main__.py</extracomment>
        <translation>合成车牌与公开数据</translation>
    </message>
    <message>
        <source>It is part of a longer line of text.</source>
        <extracomment>engines/classic/region_filter.py</extracomment>
        <translation>只是长文字的一段</translation>
    </message>
    <message>
        <source>It lies on a candidate that was already read.</source>
        <extracomment>engines/classic/region_filter.py</extracomment>
        <translation>与已识别区域重叠</translation>
    </message>
    <message>
        <source>It was too unlikely to be worth reading.</source>
        <extracomment>engines/classic/region_filter.py</extracomment>
        <translation>可能性低，未识别</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <extracomment>gui/evaluate/matrix.py</extracomment>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>{truth} read as {answer}: {count:,}</source>
        <extracomment>gui/evaluate/matrix.py, gui/evaluate/mistakes.py</extracomment>
        <translation>{truth} 识别为 {answer}：{count:,} 个</translation>
    </message>
    <message>
        <source>Only classes with mistakes</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation>只看有错的类别</translation>
    </message>
    <message>
        <source>All mistakes</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation>全部错例</translation>
    </message>
    <message>
        <source>Open in the Label tab</source>
        <extracomment>gui/evaluate/mistakes.py, gui/evaluate/plates_page.py</extracomment>
        <translation>在“标注”页打开</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation>没有错例</translation>
    </message>
    <message>
        <source>Rows are true labels, columns are answers. Click a cell for its samples.</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation>行为真实标签，列为识别结果。单击查看样本。</translation>
    </message>
    <message>
        <source>Only samples from a folder of your own can be relabelled</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation>只有自己文件夹中的样本才能重新标注</translation>
    </message>
    <message>
        <source>Confusion matrix: {model}</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation>混淆矩阵：{model}</translation>
    </message>
    <message>
        <source>Mistakes, surest first: {count:,}</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation>错例 {count:,} 个，置信度高的在前</translation>
    </message>
    <message>
        <source>Samples of {label}: {count:,}</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation>“{label}”的样本：{count:,} 个</translation>
    </message>
    <message>
        <source>Choose a folder of labelled photos…</source>
        <extracomment>gui/evaluate/plates_page.py</extracomment>
        <translation>选择已标注照片的文件夹…</translation>
    </message>
    <message>
        <source>{count:,} labelled plates.</source>
        <extracomment>gui/evaluate/plates_page.py</extracomment>
        <translation>{count:,} 个已标注车牌。</translation>
    </message>
    <message>
        <source>No plate has been confirmed or corrected yet.</source>
        <extracomment>gui/evaluate/plates_page.py</extracomment>
        <translation>还没有确认或更正过的车牌。</translation>
    </message>
    <message>
        <source>Mistakes of {name}, unmarked first: {count:,}</source>
        <extracomment>gui/evaluate/plates_page.py</extracomment>
        <translation>{name}的错误（未标记的在前）：{count:,} 个</translation>
    </message>
    <message>
        <source>Engines</source>
        <extracomment>gui/evaluate/plates_page.py, gui/evaluate/tables.py</extracomment>
        <translation>引擎</translation>
    </message>
    <message>
        <source>A plate is right if it is found and every character is right.</source>
        <extracomment>gui/evaluate/plates_page.py</extracomment>
        <translation>找到车牌且每个字符都对，才算正确。</translation>
    </message>
    <message>
        <source>Read as</source>
        <extracomment>gui/evaluate/plates_page.py</extracomment>
        <translation>识别为</translation>
    </message>
    <message>
        <source>The history&apos;s reviewed plates</source>
        <extracomment>gui/evaluate/plates_page.py</extracomment>
        <translation>历史记录中已复核的车牌</translation>
    </message>
    <message>
        <source>Choose a folder of labelled photos</source>
        <extracomment>gui/evaluate/plates_page.py</extracomment>
        <translation>选择已标注照片的文件夹</translation>
    </message>
    <message>
        <source>Accuracy on damaged samples</source>
        <extracomment>gui/evaluate/robustness.py</extracomment>
        <translation>干扰下的准确率</translation>
    </message>
    <message>
        <source>Accuracy weights each class by its frequency. The class mean counts all classes alike.</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>“准确率”按各类样本数加权，“各类平均”对各类一视同仁。</translation>
    </message>
    <message>
        <source>Each model that you train comes here, to show where it fails and how it compares with others.</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>训练好的模型都会列在这里，可查看错在哪里，并与其他模型对比。</translation>
    </message>
    <message>
        <source>Score engines on plates</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>用车牌评估引擎</translation>
    </message>
    <message>
        <source>Score classifiers on characters</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>用字符评估分类器</translation>
    </message>
    <message>
        <source>Wrong, unmarked</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation>出错且未标记</translation>
    </message>
    <message>
        <source>ms per photo</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation>每张毫秒数</translation>
    </message>
    <message>
        <source>Take everything else off these lists</source>
        <extracomment>gui/history/import_dialog.py</extracomment>
        <translation>将其余车辆移出这些名单</translation>
    </message>
    <message>
        <source>Goes to the list</source>
        <extracomment>gui/history/import_dialog.py</extracomment>
        <translation>导入到名单</translation>
    </message>
    <message>
        <source>Import</source>
        <extracomment>gui/history/import_dialog.py</extracomment>
        <translation>导入</translation>
    </message>
    <message>
        <source>This entry has ended.</source>
        <extracomment>gui/history/list_model.py</extracomment>
        <translation>已过有效期。</translation>
    </message>
    <message>
        <source>Make it “{role}” for every vehicle on “{name}”?</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>要将“{name}”上的所有车辆改为“{role}”吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>是</translation>
    </message>
    <message>
        <source>Keep it anyway</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>仍然保留</translation>
    </message>
    <message>
        <source>Nobody was taken off a list that has such a row.</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>含有这类行的名单未移出任何车辆。</translation>
    </message>
    <message>
        <source>ended: {name}</source>
        <extracomment>gui/history/model.py</extracomment>
        <translation>已到期：{name}</translation>
    </message>
    <message>
        <source>typed in</source>
        <extracomment>gui/history/model.py</extracomment>
        <translation>手工补录</translation>
    </message>
    <message>
        <source>Typed in.</source>
        <extracomment>gui/history/preview.py, gui/workbench/reading_panel.py</extracomment>
        <translation>手工补录。</translation>
    </message>
    <message>
        <source>Last night</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>昨晚</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>昨天</translation>
    </message>
    <message>
        <source>Any day</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>全部日期</translation>
    </message>
    <message>
        <source>Any hour</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>全部时段</translation>
    </message>
    <message>
        <source>Any gate</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>各出入口</translation>
    </message>
    <message>
        <source>Owner or note on a list</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>名单中的车主或备注</translation>
    </message>
    <message>
        <source>From this time</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Until this time</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>On no list</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>不在任何名单</translation>
    </message>
    <message>
        <source>Inside now ({count:,})</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>在场车辆（{count:,}）</translation>
    </message>
    <message>
        <source>Overstayed ({count:,})</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>超时停留（{count:,}）</translation>
    </message>
    <message>
        <source>Entry or exit missed ({count:,})</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>进出记录不全（{count:,}）</translation>
    </message>
    <message>
        <source>A stay begins as a vehicle comes in at a gate, and ends as it goes out.</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>车辆从出入口入场后开始计时，出场时结束。</translation>
    </message>
    <message>
        <source>Hours after which a vehicle has overstayed, unless a list allows it:</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>停留超过多少小时算作超时（白名单车辆除外）：</translation>
    </message>
    <message>
        <source>Stays</source>
        <extracomment>gui/history/stays_panel.py, gui/history/tab.py</extracomment>
        <translation>停留记录</translation>
    </message>
    <message>
        <source>Type in its exit…</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>补录出场…</translation>
    </message>
    <message>
        <source>It is that vehicle</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>是同一辆车</translation>
    </message>
    <message>
        <source>Set the longest stay…</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>设置停留时限…</translation>
    </message>
    <message>
        <source>Save the stays as CSV…</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>将停留记录导出为 CSV…</translation>
    </message>
    <message>
        <source>This may be {number} misread, which came in at {time} and has no exit.</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>可能是 {number} 的误识别：该车于 {time} 入场，没有出场记录。</translation>
    </message>
    <message>
        <source>This may be {number} misread, which left at {time} and has no entry.</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>可能是 {number} 的误识别：该车于 {time} 出场，没有入场记录。</translation>
    </message>
    <message>
        <source>Stays saved in {name}: {count:,}</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>已将 {count:,} 条停留记录保存到 {name}</translation>
    </message>
    <message>
        <source>Stayed</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>停留时长</translation>
    </message>
    <message>
        <source>Entered</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>入场时间</translation>
    </message>
    <message>
        <source>Left at</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>出场时间</translation>
    </message>
    <message>
        <source>No stay to show</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>暂无停留记录</translation>
    </message>
    <message>
        <source>Type in its entry…</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>补录入场…</translation>
    </message>
    <message>
        <source>Stays: {count:,}</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>共 {count:,} 条</translation>
    </message>
    <message>
        <source>Longest stay: {hours:,} h</source>
        <extracomment>gui/history/stays_panel.py</extracomment>
        <translation>停留时限：{hours:,} 小时</translation>
    </message>
    <message>
        <source>Type in a vehicle…</source>
        <extracomment>gui/gates/tab.py, gui/history/tab.py</extracomment>
        <translation>补录车辆…</translation>
    </message>
    <message>
        <source>Type the number, with ? for what you cannot read either.</source>
        <extracomment>gui/history/table.py, gui/workbench/review.py</extracomment>
        <translation>请输入车牌号，看不清的字符用 ? 代替。</translation>
    </message>
    <message>
        <source>Import a folder of another tool&apos;s labels</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>导入其他工具的标签文件夹</translation>
    </message>
    <message>
        <source>Open its photo</source>
        <extracomment>gui/label/sheet_page.py</extracomment>
        <translation>打开照片</translation>
    </message>
    <message>
        <source>Typing replaces the underlined character. F4 starts the number afresh.</source>
        <extracomment>gui/label/sheet_page.py</extracomment>
        <translation>直接输入将替换带下划线的字符。按 F4 重新输入整个车牌号。</translation>
    </message>
    <message>
        <source>The engine reads another number. F7 takes that, and Enter keeps this.</source>
        <extracomment>gui/label/sheet_page.py</extracomment>
        <translation>引擎识别出另一个车牌号。按 F7 采用，按回车保留现有的。</translation>
    </message>
    <message>
        <source>If the number is wrong, type it afresh.</source>
        <extracomment>gui/label/sheet_page.py</extracomment>
        <translation>如果车牌号有误，请直接重新输入。</translation>
    </message>
    <message>
        <source>The photos cannot be read</source>
        <extracomment>gui/label/sheet_page.py</extracomment>
        <translation>无法识别这些照片</translation>
    </message>
    <message>
        <source>Type the whole number</source>
        <extracomment>gui/label/sheet_page.py</extracomment>
        <translation>输入完整车牌号</translation>
    </message>
    <message>
        <source>Odd or missing numbers are accepted one by one, with Enter. Passed over: {count:,}.</source>
        <extracomment>gui/label/sheet_page.py</extracomment>
        <translation>异常或缺失的车牌号需按回车逐个采纳。已跳过 {count:,} 个。</translation>
    </message>
    <message>
        <source>No plate. Enter confirms that, and F2 opens the photo to draw one.</source>
        <extracomment>gui/label/sheet_page.py</extracomment>
        <translation>没有车牌。按回车确认，或按 F2 打开照片框选车牌。</translation>
    </message>
    <message>
        <source>The engine has read {share:.0%}</source>
        <extracomment>gui/label/sheet_page.py</extracomment>
        <translation>引擎已识别 {share:.0%}</translation>
    </message>
    <message>
        <source>no number</source>
        <extracomment>gui/label/sheet_painter.py</extracomment>
        <translation>无车牌号</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <extracomment>gui/label/sheet_painter.py</extracomment>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Switch between photos and the sheet</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>在照片与一览之间切换</translation>
    </message>
    <message>
        <source>Sheet</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>车牌一览</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <extracomment>gui/training/compare_dialog.py</extracomment>
        <translation>比较方法</translation>
    </message>
    <message>
        <source>Add a Python file…</source>
        <extracomment>gui/training/compare_dialog.py, gui/training/setup_form.py</extracomment>
        <translation>添加 Python 文件…</translation>
    </message>
    <message>
        <source>Export…</source>
        <extracomment>gui/training/compare_dialog.py</extracomment>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Tick the models, and press Start.</source>
        <extracomment>gui/training/compare_dialog.py</extracomment>
        <translation>勾选模型，然后按“开始”。</translation>
    </message>
    <message>
        <source>Train on</source>
        <extracomment>gui/training/compare_dialog.py</extracomment>
        <translation>训练集</translation>
    </message>
    <message>
        <source>The network</source>
        <extracomment>gui/training/diagram.py</extracomment>
        <translation>网络结构图</translation>
    </message>
    <message>
        <source>Lines are the strongest weights. Neurons light up for the character that is chosen on the map.</source>
        <extracomment>gui/training/diagram.py</extracomment>
        <translation>连线是最强的权值。神经元的颜色是它对分布图上所选字符的输出。</translation>
    </message>
    <message>
        <source>Network {sizes}</source>
        <extracomment>gui/training/diagram.py</extracomment>
        <translation>网络 {sizes}</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>gui/training/inside_views.py</extracomment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Drag back to see the best model until an earlier step</source>
        <extracomment>gui/training/inside_views.py</extracomment>
        <translation>向左拖动，查看截至较早一步的最佳模型</translation>
    </message>
    <message>
        <source>Laying out the samples…</source>
        <extracomment>gui/training/inside_views.py</extracomment>
        <translation>正在排布样本…</translation>
    </message>
    <message>
        <source>This method has no picture of its own</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>此方法没有专属图示</translation>
    </message>
    <message>
        <source>This {label} is read as {answer}, {share:.0%} sure</source>
        <extracomment>gui/training/map_view.py</extracomment>
        <translation>这个 {label} 识别为 {answer}，置信度 {share:.0%}</translation>
    </message>
    <message>
        <source>Map of the samples</source>
        <extracomment>gui/training/map_view.py</extracomment>
        <translation>样本分布图</translation>
    </message>
    <message>
        <source>A flattened sketch, not the true boundaries: each colour is the answer to a blend of the dots nearby.</source>
        <extracomment>gui/training/map_view.py</extracomment>
        <translation>这是降维后的示意，并非真实的决策边界：每处颜色是模型对附近样本混合后的识别结果。</translation>
    </message>
    <message>
        <source>Click a dot to see its sample, or drag between the dots to see their blends</source>
        <extracomment>gui/training/map_view.py</extracomment>
        <translation>点击圆点查看样本，或在圆点之间拖动查看混合样本</translation>
    </message>
    <message>
        <source>This blend is read as {answer}, {share:.0%} sure</source>
        <extracomment>gui/training/map_view.py</extracomment>
        <translation>混合样本识别为 {answer}，置信度 {share:.0%}</translation>
    </message>
    <message>
        <source>Choose Python files that you trust: training runs them</source>
        <extracomment>gui/training/method_files.py</extracomment>
        <translation>请选择您信任的 Python 文件：训练时会运行它们</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <extracomment>gui/training/method_files.py</extracomment>
        <translation>Python 文件 (*.py)</translation>
    </message>
    <message>
        <source>Large view, with map and settings</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>大视图（分布图与设置）</translation>
    </message>
    <message>
        <source>Compare methods…</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>比较方法…</translation>
    </message>
    <message>
        <source>Compare</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>比较</translation>
    </message>
    <message>
        <source>Large view</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>大视图</translation>
    </message>
    <message>
        <source>Select a plate</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation>请选择一块车牌</translation>
    </message>
    <message>
        <source>Read as it learns</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation>边学习边识别</translation>
    </message>
    <message>
        <source>The likeliest classes</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation>最可能的类别</translation>
    </message>
    <message>
        <source>Now in use, for photos and at every gate.</source>
        <extracomment>gui/widgets/comparison_dialog.py</extracomment>
        <translation>现已用于照片和所有出入口。</translation>
    </message>
    <message>
        <source>Reading the labelled plates…</source>
        <extracomment>gui/widgets/comparison_dialog.py</extracomment>
        <translation>正在识别已标注的车牌…</translation>
    </message>
    <message>
        <source>Use this model</source>
        <extracomment>gui/widgets/comparison_dialog.py</extracomment>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Go back to the earlier reader</source>
        <extracomment>gui/widgets/comparison_dialog.py</extracomment>
        <translation>恢复原来的识别器</translation>
    </message>
    <message>
        <source>Present reader</source>
        <extracomment>gui/widgets/comparison_dialog.py</extracomment>
        <translation>当前识别器</translation>
    </message>
    <message>
        <source>New model</source>
        <extracomment>gui/widgets/comparison_dialog.py</extracomment>
        <translation>新模型</translation>
    </message>
    <message>
        <source>Heat map</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Turn a 7 into a Z, a little at a time. Then draw your own 2. Were the models taught handwriting?</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>一点一点把 7 改成 Z，再自己写一个 2。这些模型学过手写体吗？</translation>
    </message>
    <message>
        <source>Given out as {text}</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>最终输出 {text}</translation>
    </message>
    <message>
        <source>Each plate was read by a trial model that had not learnt its number.</source>
        <extracomment>training/site.py</extracomment>
        <translation>每个车牌都由一个没学过其号码的试验模型来识别。</translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>gui/training/compare_dialog.py, gui/widgets/comparison_dialog.py</extracomment>
        <translation>关闭</translation>
    </message>
    <message>
        <source>this computer has no key store for the password. Put it in an environment variable instead.</source>
        <extracomment>gates/addresses.py</extracomment>
        <translation>本机没有可存放密码的系统密钥库，请改用环境变量。</translation>
    </message>
    <message>
        <source>the key store is locked, or did not answer</source>
        <extracomment>gates/addresses.py</extracomment>
        <translation>系统密钥库已锁定或无响应</translation>
    </message>
    <message>
        <source>its password is not in this user&apos;s key store. Enter it again.</source>
        <extracomment>gates/addresses.py</extracomment>
        <translation>当前用户的系统密钥库中没有它的密码，请重新输入。</translation>
    </message>
    <message>
        <source>the environment variable for the password is not set</source>
        <extracomment>gates/addresses.py</extracomment>
        <translation>存放密码的环境变量未设置</translation>
    </message>
    <message>
        <source>the environment variable must hold the camera&apos;s whole address</source>
        <extracomment>gates/addresses.py</extracomment>
        <translation>该环境变量须存放摄像头的完整地址</translation>
    </message>
    <message>
        <source>no picture. Trying again; check the camera&apos;s power, cable and address.</source>
        <extracomment>gates/cameras.py</extracomment>
        <translation>没有画面，正在重连。请检查摄像头的电源、网线和地址。</translation>
    </message>
    <message>
        <source>the camera refuses the user name or password. It is not tried again, lest it lock the account.</source>
        <extracomment>gates/cameras.py</extracomment>
        <translation>摄像头拒绝了用户名或密码。为免账号被锁，不再重试。</translation>
    </message>
    <message>
        <source>the folder cannot be reached. Its photos will be read when it is back.</source>
        <extracomment>gates/folders.py</extracomment>
        <translation>无法访问文件夹。恢复后将补读其中的照片。</translation>
    </message>
    <message>
        <source>lprgui ended twice while reading it, so it is left out</source>
        <extracomment>gates/recorder.py</extracomment>
        <translation>lprgui 识别它时两次意外退出，已跳过</translation>
    </message>
    <message>
        <source>on no list</source>
        <extracomment>gates/overview.py</extracomment>
        <translation>不在任何名单中</translation>
    </message>
    <message>
        <source>stayed {time}</source>
        <extracomment>gates/overview.py</extracomment>
        <translation>停留 {time}</translation>
    </message>
    <message>
        <source>there is no photo in this folder yet</source>
        <extracomment>gates/pictures.py</extracomment>
        <translation>此文件夹中还没有照片</translation>
    </message>
    <message>
        <source>no picture. Check the camera&apos;s power, cable and address.</source>
        <extracomment>reading/frames.py</extracomment>
        <translation>没有画面。请检查摄像头的电源、网线和地址。</translation>
    </message>
    <message>
        <source>it has stopped after an error, and will start again</source>
        <extracomment>gates/session.py</extracomment>
        <translation>因出错而停止，即将重新启动</translation>
    </message>
    <message>
        <source>this is not a folder, a camera&apos;s number, or an address that starts with rtsp://</source>
        <extracomment>gates/setup.py</extracomment>
        <translation>这不是文件夹、摄像头编号或以 rtsp:// 开头的地址</translation>
    </message>
    <message>
        <source>give the environment variable&apos;s name, such as EAST_PASSWORD</source>
        <extracomment>gates/setup.py</extracomment>
        <translation>请填写环境变量的名称，例如 EAST_PASSWORD</translation>
    </message>
    <message>
        <source>a password needs a user name, as in rtsp://admin@camera/stream</source>
        <extracomment>gates/setup.py</extracomment>
        <translation>使用密码时须有用户名，例如 rtsp://admin@camera/stream</translation>
    </message>
    <message>
        <source>type the whole address again, with its password</source>
        <extracomment>gates/setup.py</extracomment>
        <translation>请重新输入完整地址和密码</translation>
    </message>
    <message>
        <source>this computer has no key store for its secret. Use lprgui watch --webhook.</source>
        <extracomment>gates/setup.py</extracomment>
        <translation>本机没有可存放其密钥的系统密钥库，请改用 lprgui watch --webhook。</translation>
    </message>
    <message>
        <source>another lprgui is running these gates already</source>
        <extracomment>gates/supervisor.py</extracomment>
        <translation>另一个 lprgui 已在监控这些出入口</translation>
    </message>
    <message>
        <source>a webhook&apos;s address starts with http:// or https://</source>
        <extracomment>gates/webhook.py</extracomment>
        <translation>推送地址须以 http:// 或 https:// 开头</translation>
    </message>
    <message>
        <source>the webhook answers with status {status}</source>
        <extracomment>gates/webhook.py</extracomment>
        <translation>推送地址返回状态码 {status}</translation>
    </message>
    <message>
        <source>the webhook does not answer</source>
        <extracomment>gates/webhook.py</extracomment>
        <translation>推送地址无响应</translation>
    </message>
    <message>
        <source>a zone needs 3 to {limit} corners, in order round an area</source>
        <extracomment>gates/zones.py</extracomment>
        <translation>识别区域须有 3 到 {limit} 个顶点，并依次围成一块区域</translation>
    </message>
    <message>
        <source>a zone&apos;s corners are shares of the picture, from 0 to 1</source>
        <extracomment>gates/zones.py</extracomment>
        <translation>识别区域的顶点按画面比例表示，取值为 0 到 1</translation>
    </message>
    <message>
        <source>a zone is a list of corners, such as “0,0.4 1,0.4 1,1 0,1”</source>
        <extracomment>gates/zones.py</extracomment>
        <translation>识别区域由一组顶点构成，例如“0,0.4 1,0.4 1,1 0,1”</translation>
    </message>
    <message>
        <source>Inside now</source>
        <extracomment>gui/gates/counts.py</extracomment>
        <translation>在场车辆</translation>
    </message>
    <message>
        <source>In today</source>
        <extracomment>gui/gates/counts.py</extracomment>
        <translation>今日入场</translation>
    </message>
    <message>
        <source>Out today</source>
        <extracomment>gui/gates/counts.py</extracomment>
        <translation>今日出场</translation>
    </message>
    <message>
        <source>To review</source>
        <extracomment>gui/gates/counts.py</extracomment>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Each arrival is sent to this address at once, so that a barrier can open. Leave it empty for none.</source>
        <extracomment>gui/gates/dialogs.py</extracomment>
        <translation>每有车辆到达，立即推送到此地址，以便道闸抬杆。留空则不推送。</translation>
    </message>
    <message>
        <source>Outages</source>
        <extracomment>gui/gates/dialogs.py</extracomment>
        <translation>中断记录</translation>
    </message>
    <message>
        <source>Webhook</source>
        <extracomment>gui/gates/dialogs.py</extracomment>
        <translation>事件推送</translation>
    </message>
    <message>
        <source>Began</source>
        <extracomment>gui/gates/dialogs.py</extracomment>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Lasted</source>
        <extracomment>gui/gates/dialogs.py</extracomment>
        <translation>持续时长</translation>
    </message>
    <message>
        <source>Cause</source>
        <extracomment>gui/gates/dialogs.py</extracomment>
        <translation>原因</translation>
    </message>
    <message>
        <source>not over</source>
        <extracomment>gui/gates/dialogs.py</extracomment>
        <translation>尚未恢复</translation>
    </message>
    <message>
        <source>No gate has had an outage.</source>
        <extracomment>gui/gates/dialogs.py</extracomment>
        <translation>各出入口均未发生过中断。</translation>
    </message>
    <message>
        <source>Click the corners of the zone in which plates count. Drag one to move it; right-click to remove it.</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>依次单击画出识别区域，区域外的车牌将被忽略。拖动可移动顶点，右键可删除。</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>名称</translation>
    </message>
    <message>
        <source>Camera&apos;s address or number, or a folder</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>摄像头地址、编号或文件夹</translation>
    </message>
    <message>
        <source>User name</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password, kept in the system&apos;s key store</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>密码（存入系统密钥库）</translation>
    </message>
    <message>
        <source>Or the environment variable that holds it</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>或存放密码的环境变量</translation>
    </message>
    <message>
        <source>Zone</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>识别区域</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <extracomment>gui/gates/gate_dialog.py, gui/gates/tile.py</extracomment>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Change the gate</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>修改出入口</translation>
    </message>
    <message>
        <source>Add a gate</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>添加出入口</translation>
    </message>
    <message>
        <source>Such as East gate</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>例如：东门</translation>
    </message>
    <message>
        <source>Only where there is no key store</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>仅在没有密钥库时填写</translation>
    </message>
    <message>
        <source>As it was</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>保持不变</translation>
    </message>
    <message>
        <source>Show the picture</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>查看画面</translation>
    </message>
    <message>
        <source>Folder…</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>No zone</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>清除区域</translation>
    </message>
    <message>
        <source>Show the gates</source>
        <extracomment>gui/gates/notices.py</extracomment>
        <translation>查看出入口</translation>
    </message>
    <message>
        <source>{number} was denied at {gate}, {time}.</source>
        <extracomment>gui/gates/notices.py</extracomment>
        <translation>黑名单车辆 {number} 于 {time} 到达{gate}。</translation>
    </message>
    <message>
        <source>Not watched since {time}: {gates}.</source>
        <extracomment>gui/gates/notices.py</extracomment>
        <translation>{gates}自 {time} 起监控中断。</translation>
    </message>
    <message>
        <source>{problem}. Its events are kept, and sent again.</source>
        <extracomment>gui/gates/notices.py</extracomment>
        <translation>{problem}。事件已保存，稍后补发。</translation>
    </message>
    <message>
        <source>Entrance</source>
        <extracomment>gui/gates/painting.py</extracomment>
        <translation>入口</translation>
    </message>
    <message>
        <source>Exit</source>
        <extracomment>gui/gates/painting.py</extracomment>
        <translation>出口</translation>
    </message>
    <message>
        <source>Entrance and exit</source>
        <extracomment>gui/gates/painting.py</extracomment>
        <translation>进出同口</translation>
    </message>
    <message>
        <source>Latest passes</source>
        <extracomment>gui/gates/passes.py, gui/gates/tab.py</extracomment>
        <translation>最新过车记录</translation>
    </message>
    <message>
        <source>DENIED</source>
        <extracomment>gui/gates/passes.py</extracomment>
        <translation>黑名单车辆</translation>
    </message>
    <message>
        <source>and {count:,} more</source>
        <extracomment>gui/gates/passes.py</extracomment>
        <translation>另有 {count:,} 辆</translation>
    </message>
    <message>
        <source>Stop watching {name}, and forget its settings? Its records stay in the history.</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>停止监控{name}并删除其设置？过车记录仍会保留。</translation>
    </message>
    <message>
        <source>Add the camera at an entrance or an exit, or a folder into which a camera saves its photos.
Each vehicle is then read as it arrives, and checked against your lists on the History tab.</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>添加入口或出口的摄像头，或摄像头存放抓拍照片的文件夹。
此后每辆车到达时都会自动识别，并与您的名单比对。</translation>
    </message>
    <message>
        <source>Add a gate…</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>添加出入口…</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>复核</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>确认告警</translation>
    </message>
    <message>
        <source>Outages…</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>中断记录…</translation>
    </message>
    <message>
        <source>Webhook…</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>事件推送…</translation>
    </message>
    <message>
        <source>No gates yet</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>还没有出入口</translation>
    </message>
    <message>
        <source>Vehicles appear here as they pass.</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>车辆经过时将显示在这里。</translation>
    </message>
    <message>
        <source>Change the gate or its zone…</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>修改出入口或识别区域…</translation>
    </message>
    <message>
        <source>Remove the gate…</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>移除出入口…</translation>
    </message>
    <message>
        <source>Another lprgui runs these gates, so no picture is live.</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>另一个 lprgui 正在监控这些出入口，因此没有实时画面。</translation>
    </message>
    <message>
        <source>Try again now</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Show or correct this vehicle</source>
        <extracomment>gui/gates/tab.py</extracomment>
        <translation>查看或更正此车辆</translation>
    </message>
    <message>
        <source>No vehicle</source>
        <extracomment>gui/gates/tile.py</extracomment>
        <translation>暂无车辆</translation>
    </message>
    <message>
        <source>Watching</source>
        <extracomment>gui/gates/tile.py</extracomment>
        <translation>监控中</translation>
    </message>
    <message>
        <source>Out since {time}</source>
        <extracomment>gui/gates/tile.py</extracomment>
        <translation>{time} 起中断</translation>
    </message>
    <message>
        <source>Its video decoder has parts under the GPL 3, which therefore covers the built application as a whole.</source>
        <extracomment>gui/help.py</extracomment>
        <translation>视频解码器含有采用 GPL 3 的部分，因此打包后的应用程序整体适用 GPL 3。</translation>
    </message>
    <message>
        <source>Each list needs a name, and one role.</source>
        <extracomment>gui/history/import_dialog.py</extracomment>
        <translation>每个名单都要有名称，且只能有一种通行权限。</translation>
    </message>
    <message>
        <source>Gates</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation>出入口</translation>
    </message>
    <message>
        <source>&amp;Gates</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation>出入口(&amp;G)</translation>
    </message>
    <message>
        <source>Misread (×): {misread} of {count} from the training set</source>
        <extracomment>gui/training/map_view.py</extracomment>
        <translation>图中 {count} 个训练集样本，错 {misread} 个（×）</translation>
    </message>
    <message>
        <source>Scored on the last set of the Label tab and the history&apos;s reviewed plates, without the numbers that either has learnt.</source>
        <extracomment>gui/widgets/comparison_dialog.py</extracomment>
        <translation>评分所用的是“标注”页最近的样本集和历史记录中已复核的车牌，不含任一方学过的号码。</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <extracomment>gui/widgets/comparison_dialog.py</extracomment>
        <translation>仍然使用</translation>
    </message>
    <message>
        <source>Plates that changed: {count:,}</source>
        <extracomment>gui/widgets/comparison_dialog.py</extracomment>
        <translation>结果有变化的车牌：{count:,} 个</translation>
    </message>
    <message>
        <source>Models ({patterns})</source>
        <extracomment>gui/widgets/model_dialogs.py</extracomment>
        <translation>模型 ({patterns})</translation>
    </message>
    <message>
        <source>Picture</source>
        <extracomment>gui/widgets/plate_table.py</extracomment>
        <translation>图片</translation>
    </message>
    <message>
        <source>Teach the reader…</source>
        <extracomment>gui/widgets/teach_action.py</extracomment>
        <translation>让识别器学习…</translation>
    </message>
    <message>
        <source>Learn your cameras and your traffic from the confirmed and corrected plates</source>
        <extracomment>gui/widgets/teach_action.py</extracomment>
        <translation>从已确认和已更正的车牌中学习您的摄像机和车流特点</translation>
    </message>
    <message>
        <source>Teach the reader</source>
        <extracomment>gui/widgets/teach_dialog.py</extracomment>
        <translation>让识别器学习</translation>
    </message>
    <message>
        <source>Share of plates misread at one look</source>
        <extracomment>gui/widgets/teach_dialog.py</extracomment>
        <translation>只看一次时识别错的车牌比例</translation>
    </message>
    <message>
        <source>Learnt from</source>
        <extracomment>gui/widgets/teach_dialog.py</extracomment>
        <translation>已学习</translation>
    </message>
    <message>
        <source>Held out</source>
        <extracomment>gui/widgets/teach_dialog.py</extracomment>
        <translation>留出</translation>
    </message>
    <message>
        <source>Learning…</source>
        <extracomment>gui/widgets/teach_dialog.py</extracomment>
        <translation>正在学习…</translation>
    </message>
    <message>
        <source>While the window is closed, nothing watches {gates}, and no barrier is told to open.</source>
        <extracomment>gui/window.py</extracomment>
        <translation>窗口关闭后，{gates}将无人监控，也不会再通知道闸抬杆。</translation>
    </message>
    <message>
        <source>The window opens again in the new language, and the gates are not watched for those seconds.</source>
        <extracomment>gui/window.py</extracomment>
        <translation>窗口将以新语言重新打开，其间出入口的监控会中断几秒。</translation>
    </message>
    <message>
        <source>Stop the gates</source>
        <extracomment>gui/window.py</extracomment>
        <translation>停止监控并退出</translation>
    </message>
    <message>
        <source>Open it again now</source>
        <extracomment>gui/window.py</extracomment>
        <translation>立即重新打开</translation>
    </message>
    <message>
        <source>Watch a camera or a folder…</source>
        <extracomment>gui/window.py</extracomment>
        <translation>监控摄像头或文件夹…</translation>
    </message>
    <message>
        <source>lprgui stopped twice while reading {name}, so it was not opened again.</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation>lprgui 识别 {name} 时两次意外退出，这次没有再打开。</translation>
    </message>
    <message>
        <source>Delete the models that were taught here, and the pictures of plates in them?</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation>删除在此学习得到的模型及其中的车牌图片吗？</translation>
    </message>
    <message>
        <source>Deep, taught on my plates</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation>深度学习引擎：已学习我的车牌</translation>
    </message>
    <message>
        <source>My own model…</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation>我自己的模型…</translation>
    </message>
    <message>
        <source>Forget what was taught…</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation>清除已学习的内容…</translation>
    </message>
    <message>
        <source>Choose a site model, or classifiers</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation>选择一个现场模型，或若干分类器</translation>
    </message>
    <message>
        <source>The shipped reader is used instead.</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation>已改用自带的识别器。</translation>
    </message>
    <message>
        <source>Compare with the present reader</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation>与当前识别器比较</translation>
    </message>
    <message>
        <source>Open the harder samples</source>
        <extracomment>gui/workbench/lesson_files.py</extracomment>
        <translation>打开较难的示例</translation>
    </message>
    <message>
        <source>New lesson</source>
        <extracomment>gui/workbench/lesson_files.py</extracomment>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <extracomment>gui/workbench/lesson_files.py</extracomment>
        <translation>打开课程…</translation>
    </message>
    <message>
        <source>Save the lesson…</source>
        <extracomment>gui/workbench/lesson_files.py</extracomment>
        <translation>保存课程…</translation>
    </message>
    <message>
        <source>Lessons ({patterns})</source>
        <extracomment>gui/workbench/lesson_files.py</extracomment>
        <translation>课程（{patterns}）</translation>
    </message>
    <message>
        <source>Lesson</source>
        <extracomment>gui/workbench/lesson_files.py</extracomment>
        <translation>课程</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <extracomment>gui/workbench/lesson_files.py</extracomment>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <extracomment>gui/workbench/lesson_files.py</extracomment>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Left out of the lesson: {count:,}</source>
        <extracomment>gui/workbench/lesson_files.py</extracomment>
        <translation>课程中缺少的项目：{count:,} 个</translation>
    </message>
    <message>
        <source>Saved the lesson to {path}</source>
        <extracomment>gui/workbench/lesson_files.py</extracomment>
        <translation>课程已保存到 {path}</translation>
    </message>
    <message>
        <source>Was on the list “{name}” until {day}. {note}</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>曾在名单“{name}”中，已于 {day} 到期。{note}</translation>
    </message>
    <message>
        <source>This plate could not be read. Type its number, or mark it as not a plate.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>未能识别这块车牌。请输入车牌号，或标为非车牌。</translation>
    </message>
    <message>
        <source>{count} of {total} models say so. Click one of its stages to see every answer.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>{total} 个模型中有 {count} 个给出这个答案。点击任一步骤可查看全部答案。</translation>
    </message>
    <message>
        <source>It may be a denied vehicle: look closely.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>可能是黑名单车辆，请仔细核对。</translation>
    </message>
    <message>
        <source>Part of the plate cannot be seen: type over each “?”.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>车牌有部分看不到，请在每个 ? 处输入字符。</translation>
    </message>
    <message>
        <source>Type in a plate…</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation>补录车牌…</translation>
    </message>
    <message>
        <source>None is left in this list. To review in the history: {count:,}. Press F3 for those.</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation>此列表已复核完毕。过车记录中还有 {count:,} 个待复核，按 F3 继续。</translation>
    </message>
    <message>
        <source>Review {count:,} stored</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation>复核以往的 {count:,} 个</translation>
    </message>
    <message>
        <source>To confirm</source>
        <extracomment>labelling/sheet.py</extracomment>
        <translation>待确认</translation>
    </message>
    <message>
        <source>Engine is unsure</source>
        <extracomment>labelling/sheet.py</extracomment>
        <translation>引擎不确定</translation>
    </message>
    <message>
        <source>Engine disagrees</source>
        <extracomment>labelling/sheet.py</extracomment>
        <translation>与引擎不符</translation>
    </message>
    <message>
        <source>Odd or unreadable</source>
        <extracomment>labelling/sheet.py</extracomment>
        <translation>异常或无法辨认</translation>
    </message>
    <message>
        <source>a student&apos;s model is not kept in a lesson; add the file and train it again</source>
        <extracomment>lessons/lesson_file.py</extracomment>
        <translation>学生的模型不会保存在课程中；请添加该文件后重新训练</translation>
    </message>
    <message>
        <source>a lesson never runs a student&apos;s file; add it in the training panel</source>
        <extracomment>lessons/lesson_file.py</extracomment>
        <translation>课程从不运行学生的文件；请在训练面板中添加</translation>
    </message>
    <message>
        <source>this method has no such setting</source>
        <extracomment>lessons/lesson_file.py</extracomment>
        <translation>此方法没有这项设置</translation>
    </message>
    <message>
        <source>this lprgui has no such set</source>
        <extracomment>lessons/lesson_file.py</extracomment>
        <translation>此版本的 lprgui 没有这个样本集</translation>
    </message>
    <message>
        <source>not an lprgui lesson, or a damaged one</source>
        <extracomment>lessons/lesson_file.py</extracomment>
        <translation>不是 lprgui 课程文件，或文件已损坏</translation>
    </message>
    <message>
        <source>the lesson is damaged ({detail})</source>
        <extracomment>lessons/lesson_file.py</extracomment>
        <translation>课程文件已损坏（{detail}）</translation>
    </message>
    <message>
        <source>a newer lprgui made this lesson; update lprgui to open it</source>
        <extracomment>lessons/lesson_file.py</extracomment>
        <translation>此课程由较新版本的 lprgui 创建；请升级 lprgui 后再打开</translation>
    </message>
    <message>
        <source>videos are not copied, so this one was passed over</source>
        <extracomment>reading/copies.py</extracomment>
        <translation>不支持导出视频的副本，已跳过此视频</translation>
    </message>
    <message>
        <source>a number stayed legible, so no copy was saved</source>
        <extracomment>reading/copies.py</extracomment>
        <translation>打码后仍能辨认出号码，因此未保存该图片</translation>
    </message>
    <message>
        <source>the video breaks off at {time} of {length}; it was read that far</source>
        <extracomment>reading/frames.py</extracomment>
        <translation>视频全长 {length}，在 {time} 处中断；此前的部分已识别</translation>
    </message>
    <message>
        <source>the video is damaged at {times}, and gives only {time} of {length}</source>
        <extracomment>reading/frames.py</extracomment>
        <translation>视频在 {times} 处损坏，全长 {length} 中只能读出 {time}</translation>
    </message>
    <message>
        <source>the video is damaged at {times}; the rest was read</source>
        <extracomment>reading/frames.py</extracomment>
        <translation>视频在 {times} 处损坏；其余部分已识别</translation>
    </message>
    <message>
        <source>the camera refuses the user name or the password</source>
        <extracomment>reading/frames.py</extracomment>
        <translation>摄像头拒绝了用户名或密码</translation>
    </message>
    <message>
        <source>{access}: {list}</source>
        <extracomment>records/access.py</extracomment>
        <translation>{access}：{list}</translation>
    </message>
    <message>
        <source>the history needs SQLite 3.35, and this Python has {version}: use the built application</source>
        <extracomment>records/database.py</extracomment>
        <translation>历史记录需要 SQLite 3.35 或更高版本，而当前 Python 使用的是 {version}，请改用安装版应用程序</translation>
    </message>
    <message>
        <source>Entries: {count:,}</source>
        <extracomment>records/export.py</extracomment>
        <translation>入场 {count:,} 次</translation>
    </message>
    <message>
        <source>Exits: {count:,}</source>
        <extracomment>records/export.py</extracomment>
        <translation>出场 {count:,} 次</translation>
    </message>
    <message>
        <source>Denied: {count:,}</source>
        <extracomment>records/export.py</extracomment>
        <translation>禁行 {count:,} 次</translation>
    </message>
    <message>
        <source>To review: {count:,}</source>
        <extracomment>records/export.py</extracomment>
        <translation>待复核 {count:,} 条</translation>
    </message>
    <message>
        <source>Access</source>
        <extracomment>records/export.py</extracomment>
        <translation>通行结果</translation>
    </message>
    <message>
        <source>Records: {count:,}</source>
        <extracomment>records/export.py</extracomment>
        <translation>共 {count:,} 条记录</translation>
    </message>
    <message>
        <source>Different numbers: {count:,}</source>
        <extracomment>records/export.py</extracomment>
        <translation>车辆 {count:,} 辆</translation>
    </message>
    <message>
        <source>Vehicle records</source>
        <extracomment>records/export.py</extracomment>
        <translation>过车记录</translation>
    </message>
    <message>
        <source>lprgui was not running</source>
        <extracomment>records/gates.py</extracomment>
        <translation>lprgui 未运行</translation>
    </message>
    <message>
        <source>there is no gate of this name</source>
        <extracomment>records/gates.py</extracomment>
        <translation>没有这个名称的出入口</translation>
    </message>
    <message>
        <source>a gate needs a name, of up to {limit} characters</source>
        <extracomment>records/gates.py</extracomment>
        <translation>请为出入口命名，最多 {limit} 个字符</translation>
    </message>
    <message>
        <source>another gate has this name</source>
        <extracomment>records/gates.py</extracomment>
        <translation>已有同名的出入口</translation>
    </message>
    <message>
        <source>a gate that was removed had this name, and its records still do</source>
        <extracomment>records/gates.py</extracomment>
        <translation>已移除的出入口用过这个名称，其过车记录仍在使用它</translation>
    </message>
    <message>
        <source>{number} has “{word}”, which may be its last day: head a column “Valid until”, empty for no end</source>
        <extracomment>records/list_import.py</extracomment>
        <translation>{number} 的“{word}”可能是到期日：请设一列“有效期至”，留空表示长期有效</translation>
    </message>
    <message>
        <source>Some have a day in their note but no last day, and would enter for ever ({count:,}): {number}, {note}</source>
        <extracomment>records/lists.py</extracomment>
        <translation>有 {count:,} 辆车的备注中有日期但未设有效期，将长期放行，如 {number}（{note}）</translation>
    </message>
    <message>
        <source>the list has another role, so change that first, for all on it</source>
        <extracomment>records/lists.py</extracomment>
        <translation>该名单的通行权限与此不同，请先更改整个名单的权限</translation>
    </message>
    <message>
        <source>COCO labels are not read, so export them as Pascal VOC or YOLO</source>
        <extracomment>samples/foreign/__init__.py</extracomment>
        <translation>无法读取 COCO 标注，请导出为 Pascal VOC 或 YOLO 格式</translation>
    </message>
    <message>
        <source>its columns are not PaddleOCR&apos;s: head them “file” and “plate”, and import it</source>
        <extracomment>samples/foreign/__init__.py</extracomment>
        <translation>各列不符合 PaddleOCR 的格式：请加上表头“文件”和“车牌”后导入</translation>
    </message>
    <message>
        <source>Each classifier scores every character, and its best three answers are shown. The classic engine takes the BP network&apos;s, and asks a second network about a doubtful province. The deep engine skips stages 2 to 6.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>每个分类器为所有字符打分，图中列出得分最高的三个。传统引擎采用 BP 网络的答案，省份拿不准时再交给另一个网络判断。深度学习引擎跳过第 2 至 6 步。</translation>
    </message>
    <message>
        <source>Nobody told this network about colours or edges: it learnt from examples what a plate looks like. It gives each cell of a small copy of the photo a score and four corners. Warm cells go on to the reader.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>没有人告诉这个网络要看颜色或边缘：车牌长什么样，是它从样本中学来的。它为缩小后照片的每个单元给出一个得分和四个角点，“热”的单元交给识别网络。</translation>
    </message>
    <message>
        <source>Add darkness and blur until the warm spot cools. What else in the photo is warm?</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>加大变暗和模糊，直到热点冷却。照片里还有哪些地方是“热”的？</translation>
    </message>
    <message>
        <source>Straighten</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>校正</translation>
    </message>
    <message>
        <source>The finder&apos;s corners are rough, so the plate is cut out with a margin. These pixels are all that the reader gets: nothing is binarised or cut into characters. It also says where the corners really are.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>检测网络给的角点比较粗略，所以裁出车牌时留有边距。识别网络得到的只有这些像素，既不二值化，也不分割字符。它还会指出角点的实际位置。</translation>
    </message>
    <message>
        <source>Mark the corners badly on purpose. How far off can they be before the reader gives up?</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>故意把角点标歪。偏差多大时，识别网络才会放弃？</translation>
    </message>
    <message>
        <source>Feature maps</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>特征图</translation>
    </message>
    <message>
        <source>Each map shows where one small learnt filter found its pattern. Early filters answer to colours and edges. Later ones combine the earlier maps, and answer to strokes and then to parts of characters.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>每张特征图显示一个学到的小卷积核在哪里找到了它的模式。浅层的卷积核对颜色和边缘有响应；深层的把前面的特征图组合起来，对笔画乃至字符的部件有响应。</translation>
    </message>
    <message>
        <source>Point at the maps. Find one for upright strokes, and one for level ones. Then cover a character.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>把鼠标移到各张特征图上，找出一张响应竖笔的、一张响应横笔的。再遮住一个字符看看。</translation>
    </message>
    <message>
        <source>Attention</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>注意力</translation>
    </message>
    <message>
        <source>The reader has a slot for each character, which spreads its attention over the cells of the last maps. Each cell already knows the pixels far around it, so a few are enough. This is segmenting with no cuts.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>识别网络为每个字符设一个槽位，槽位把注意力分配到最后一层特征图的各个单元上。每个单元已经汇集了周围很大范围的像素，所以看几个就够了。这就是不用切割的分割。</translation>
    </message>
    <message>
        <source>Point at each slot. Then add slant, or cover a character. Does its slot look elsewhere?</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>把鼠标依次移到各个槽位上。再加大倾斜，或遮住一个字符：它的槽位会改看别处吗？</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>概率</translation>
    </message>
    <message>
        <source>Each slot scores every character, and two more classes: hidden, and the number&apos;s end. Softmax turns the scores into probabilities. A number is right only if every slot is, so these are multiplied.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>每个槽位为所有字符打分，另外还有“被遮挡”和“结束”两个类别。归一化指数函数把得分变成概率。每个槽位都对，车牌号才对，所以要把各概率相乘。</translation>
    </message>
    <message>
        <source>Cover a little of one character, then more. Which rival rises, and would you have guessed it too?</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>先遮住一个字符的一小部分，再多遮一些。哪个候选升了上来？您也会这样猜吗？</translation>
    </message>
    <message>
        <source>Second look</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>再看一次</translation>
    </message>
    <message>
        <source>A sure first look is the answer. In doubt, the reader looks again at its own corners, and then in other framings, which make different mistakes. The well-aimed looks are averaged, and surer ones count for more.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>第一次查看有把握，就直接作答。拿不准时，识别网络会按自己给出的角点再看一次，然后换几种取景再看，不同取景犯的错各不相同。对得准的几次取平均，越有把握的权重越大。</translation>
    </message>
    <message>
        <source>Add blur until it looks again. Click a look, and go back through the stages to see inside it.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>加大模糊，直到它再看一次。点击其中一次查看，再回到前面的步骤，看看它的内部。</translation>
    </message>
    <message>
        <source>The RBF paper&apos;s program takes one digit&apos;s picture, shows its 16 × 16 grid, and names it. Here every model answers, with no position on a plate to help it. Open or paste a picture, or draw on this one.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>径向基（RBF）论文的程序读入一张数字图片，显示其 16 × 16 网格，再给出识别结果。这里每个模型都作答，而且没有字符在车牌上的位置可供参考。可以打开或粘贴图片，也可以直接在图上画。</translation>
    </message>
    <message>
        <source>Classic chain</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>传统流程</translation>
    </message>
    <message>
        <source>Two small convolutional networks take one photo to its number: one finds the plate, and one reads it. Every picture here comes from their real run on this photo.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>两个小型卷积网络把一张照片变成车牌号：一个检测车牌，一个识别车牌。这里的每张图都来自它们在这张照片上的真实运行。</translation>
    </message>
    <message>
        <source>How a character is named</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>单个字符是如何识别的</translation>
    </message>
    <message>
        <source>Yours: {method}</source>
        <extracomment>teaching/character.py</extracomment>
        <translation>我的：{method}</translation>
    </message>
    <message>
        <source>The finder saw no plate. The reader has been given the whole picture.</source>
        <extracomment>teaching/deep_lesson.py</extracomment>
        <translation>检测网络没有看到车牌，交给识别网络的是整张图片。</translation>
    </message>
    <message>
        <source>The finder missed this plate. The reader has been given its corners.</source>
        <extracomment>teaching/deep_lesson.py</extracomment>
        <translation>检测网络漏掉了这块车牌，角点是直接交给识别网络的。</translation>
    </message>
    <message>
        <source>The reader judged that this is no plate.</source>
        <extracomment>teaching/deep_lesson.py, teaching/pictures/deep/slots.py</extracomment>
        <translation>识别网络判定这不是车牌。</translation>
    </message>
    <message>
        <source>Locate missed this plate, so the classic engine reads nothing. {origin}.</source>
        <extracomment>teaching/lesson.py</extracomment>
        <translation>定位漏掉了这块车牌，所以传统引擎没有结果。{origin}。</translation>
    </message>
    <message>
        <source>Corners from the full search</source>
        <extracomment>teaching/lesson.py</extracomment>
        <translation>角点来自完整的定位</translation>
    </message>
    <message>
        <source>Your drawing</source>
        <extracomment>teaching/pages.py</extracomment>
        <translation>您画的字符</translation>
    </message>
    <message>
        <source>Thinned</source>
        <extracomment>teaching/pages.py, teaching/pictures/character.py</extracomment>
        <translation>细化后</translation>
    </message>
    <message>
        <source>Located</source>
        <extracomment>teaching/pages.py</extracomment>
        <translation>已定位</translation>
    </message>
    <message>
        <source>16 × 16 grid</source>
        <extracomment>teaching/pictures/character.py, teaching/pictures/features.py</extracomment>
        <translation>16 × 16 网格</translation>
    </message>
    <message>
        <source>Not located</source>
        <extracomment>teaching/pages.py</extracomment>
        <translation>未能定位</translation>
    </message>
    <message>
        <source>Input: draw on it</source>
        <extracomment>teaching/pictures/character.py</extracomment>
        <translation>输入：可在图上画</translation>
    </message>
    <message>
        <source>Centred and scaled</source>
        <extracomment>teaching/pictures/character.py</extracomment>
        <translation>居中并缩放</translation>
    </message>
    <message>
        <source>Input: drag on it to cover a part</source>
        <extracomment>teaching/pictures/deep/parts.py</extracomment>
        <translation>输入：在图上拖动可遮住一部分</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>teaching/pictures/deep/parts.py</extracomment>
        <translation>结束</translation>
    </message>
    <message>
        <source>Deep engine: {sure}, marked for review</source>
        <extracomment>teaching/pictures/deep/parts.py</extracomment>
        <translation>深度学习引擎：{sure}，待复核</translation>
    </message>
    <message>
        <source>Deep engine: {sure}</source>
        <extracomment>teaching/pictures/deep/parts.py</extracomment>
        <translation>深度学习引擎：{sure}</translation>
    </message>
    <message>
        <source>Look {number} of {count}: {sure}</source>
        <extracomment>teaching/pictures/deep/parts.py</extracomment>
        <translation>第 {number} 次查看（共 {count} 次）：{sure}</translation>
    </message>
    <message>
        <source>The first look was hopeless, so no other was tried.</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>第一次查看毫无希望，所以没有再试。</translation>
    </message>
    <message>
        <source>The SVM paper</source>
        <extracomment>teaching/pictures/features.py</extracomment>
        <translation>SVM 论文</translation>
    </message>
    <message>
        <source>All the built-in models</source>
        <extracomment>teaching/pictures/features.py</extracomment>
        <translation>所有内置模型</translation>
    </message>
    <message>
        <source>The BP paper</source>
        <extracomment>teaching/pictures/features.py</extracomment>
        <translation>BP 论文</translation>
    </message>
    <message>
        <source>The RBF paper</source>
        <extracomment>teaching/pictures/features.py</extracomment>
        <translation>径向基论文</translation>
    </message>
    <message>
        <source>32 × 16 grid</source>
        <extracomment>teaching/pictures/features.py</extracomment>
        <translation>32 × 16 网格</translation>
    </message>
    <message>
        <source>The genetic paper</source>
        <extracomment>teaching/pictures/features.py</extracomment>
        <translation>遗传算法论文</translation>
    </message>
    <message>
        <source>Output: {width} × {height} pixels. Drag on it to cover a part</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>输出：{width} × {height} 像素。在图上拖动可遮住一部分</translation>
    </message>
    <message>
        <source>Output: the heat map</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>输出：热力图</translation>
    </message>
    <message>
        <source>Input: the photo, near the plate</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>输入：照片中车牌附近的部分</translation>
    </message>
    <message>
        <source>Where it says that they are. It is {sure} sure that this is a plate</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>它认为角点所在的位置。它有 {sure} 的把握这是车牌</translation>
    </message>
    <message>
        <source>Finder pass</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>第几遍检测</translation>
    </message>
    <message>
        <source>Close up: each cell&apos;s score for a plate</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>放大：每个单元的车牌得分</translation>
    </message>
    <message>
        <source>This picture has a plate&apos;s shape, so the reader took it with no finder.</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>这张图片本身就是车牌的形状，所以未经检测，直接交给了识别网络。</translation>
    </message>
    <message>
        <source>Input: the photo, at {width} × {height}</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>输入：缩为 {width} × {height} 的照片</translation>
    </message>
    <message>
        <source>The corners that the reader was given</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>交给识别网络的角点</translation>
    </message>
    <message>
        <source>To the network it is {count:,} numbers</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>对网络来说，它是 {count:,} 个数</translation>
    </message>
    <message>
        <source>Sent to the reader: {count}</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>交给识别网络：{count} 处</translation>
    </message>
    <message>
        <source>Score {score}</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>得分 {score}</translation>
    </message>
    <message>
        <source>The whole picture</source>
        <extracomment>gui/gates/gate_dialog.py, teaching/pictures/deep/finding.py</extracomment>
        <translation>整个画面</translation>
    </message>
    <message>
        <source>Read better elsewhere</source>
        <extracomment>teaching/pictures/deep/finding.py</extracomment>
        <translation>另一处识别得更好</translation>
    </message>
    <message>
        <source>Layer {number}: {count} maps of {width} × {height}</source>
        <extracomment>teaching/pictures/deep/layers.py</extracomment>
        <translation>第 {number} 层：{count} 张 {width} × {height} 的特征图</translation>
    </message>
    <message>
        <source>Layer {number}, map {map}, over the plate</source>
        <extracomment>teaching/pictures/deep/layers.py</extracomment>
        <translation>第 {number} 层第 {map} 张特征图，叠加在车牌上</translation>
    </message>
    <message>
        <source>× {plate:.2f} that it is a plate = {sure}</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>× {plate:.2f}（是车牌的概率）= {sure}</translation>
    </message>
    <message>
        <source>All {count} classes in slot {number}. Each line is ten times the one below, and ? means hidden</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>槽位 {number} 的全部 {count} 个类别。每条横线是下一条的十倍，? 表示被遮挡</translation>
    </message>
    <message>
        <source>The chance that all of it is right</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>整个车牌号都正确的概率</translation>
    </message>
    <message>
        <source>Where slot {number} looks. Drag on the plate to cover a part</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>槽位 {number} 在看哪里。在车牌上拖动可遮住一部分</translation>
    </message>
    <message>
        <source>It seems to be upside down</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>车牌似乎是倒着的</translation>
    </message>
    <message>
        <source>Not counted</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>不计入</translation>
    </message>
    <message>
        <source>Together</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>综合结果</translation>
    </message>
    <message>
        <source>Looking again took the certainty from {before} to {after}. Characters changed: {count}.</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>再次查看后，把握从 {before} 变为 {after}，改变了 {count} 个字符。</translation>
    </message>
    <message>
        <source>The first look was {sure} sure, so no other was needed.</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>第一次查看就有 {sure} 的把握，无需再看。</translation>
    </message>
    <message>
        <source>Counts for {share:.0%}</source>
        <extracomment>teaching/pictures/deep/slots.py</extracomment>
        <translation>权重 {share:.0%}</translation>
    </message>
    <message>
        <source>With its rows side by side</source>
        <extracomment>teaching/recording.py</extracomment>
        <translation>两行并排</translation>
    </message>
    <message>
        <source>First look</source>
        <extracomment>teaching/recording.py</extracomment>
        <translation>第一次查看</translation>
    </message>
    <message>
        <source>From the file&apos;s full pixels</source>
        <extracomment>teaching/recording.py</extracomment>
        <translation>用文件的全部像素</translation>
    </message>
    <message>
        <source>At its own corners</source>
        <extracomment>teaching/recording.py</extracomment>
        <translation>按它自己给出的角点</translation>
    </message>
    <message>
        <source>In another framing</source>
        <extracomment>teaching/recording.py</extracomment>
        <translation>换一种取景</translation>
    </message>
    <message>
        <source>Only the samples that “{model}” held out.</source>
        <extracomment>training/comparison.py</extracomment>
        <translation>仅限“{model}”留出的样本。</translation>
    </message>
    <message>
        <source>This model learnt the numbers of {count:,} of these plates, so its score flatters it.</source>
        <extracomment>training/plate_scores.py</extracomment>
        <translation>其中 {count:,} 个车牌的号码是该模型学过的，因此得分偏高。</translation>
    </message>
    <message>
        <source>{right:,} of {count:,} right, {unmarked:,} wrong and unmarked</source>
        <extracomment>training/plate_scores.py</extracomment>
        <translation>{count:,} 个中 {right:,} 个正确，{unmarked:,} 个出错且未标记</translation>
    </message>
    <message>
        <source>not found</source>
        <extracomment>training/plate_scores.py</extracomment>
        <translation>未找到</translation>
    </message>
    <message>
        <source>unreadable</source>
        <extracomment>gui/history/model.py, training/plate_scores.py</extracomment>
        <translation>无法辨认</translation>
    </message>
    <message>
        <source>The new model reads better.</source>
        <extracomment>training/plate_scores.py</extracomment>
        <translation>新模型识别得更好。</translation>
    </message>
    <message>
        <source>The new model reads worse.</source>
        <extracomment>training/plate_scores.py</extracomment>
        <translation>新模型识别得更差。</translation>
    </message>
    <message>
        <source>The new model is not clearly better.</source>
        <extracomment>training/plate_scores.py</extracomment>
        <translation>新模型没有明显更好。</translation>
    </message>
    <message>
        <source>There are too few labelled plates to tell. Label more, above all misread ones.</source>
        <extracomment>training/plate_scores.py</extracomment>
        <translation>已标注的车牌太少，无法判断。请多标注一些，尤其是识别错的。</translation>
    </message>
    <message>
        <source>{number}, marked</source>
        <extracomment>training/plate_scores.py</extracomment>
        <translation>{number}，待复核</translation>
    </message>
    <message>
        <source>no plate is labelled: confirm some in the Label tab, or name each photo by its number</source>
        <extracomment>training/plate_sets.py</extracomment>
        <translation>没有已标注的车牌：请在“标注”页确认一些，或以车牌号为照片命名</translation>
    </message>
    <message>
        <source>none of its labelled photos can be read</source>
        <extracomment>training/plate_sets.py</extracomment>
        <translation>其中已标注的照片都无法读取</translation>
    </message>
    <message>
        <source>{samples:,} samples in {classes} classes.</source>
        <extracomment>training/sets.py</extracomment>
        <translation>共 {samples:,} 个样本，{classes} 个类别。</translation>
    </message>
    <message>
        <source>Open models…</source>
        <extracomment>gui/evaluate/plates_page.py, gui/evaluate/tab.py</extracomment>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>Add the built-in models</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>添加内置模型</translation>
    </message>
    <message>
        <source>Train a model</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>从表中移除</translation>
    </message>
    <message>
        <source>Score again</source>
        <extracomment>gui/evaluate/plates_page.py, gui/evaluate/tab.py</extracomment>
        <translation>重新评估</translation>
    </message>
    <message>
        <source>Built-in models</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>内置模型</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>gui/evaluate/plates_page.py, gui/evaluate/tab.py, gui/gates/tab.py</extracomment>
        <translation>移除</translation>
    </message>
    <message>
        <source>Export the table of models…</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>导出模型对比表…</translation>
    </message>
    <message>
        <source>Export the accuracy of each class…</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>导出各类准确率…</translation>
    </message>
    <message>
        <source>Export the confusion matrix…</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>导出混淆矩阵…</translation>
    </message>
    <message>
        <source>Export the accuracy on damaged samples…</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>导出干扰下的准确率…</translation>
    </message>
    <message>
        <source>No models to compare yet</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation>还没有可对比的模型</translation>
    </message>
    <message>
        <source>Open models</source>
        <extracomment>gui/evaluate/plates_page.py, gui/evaluate/tab.py</extracomment>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>This model learnt from these very samples, so its score flatters it.</source>
        <extracomment>training/comparison.py</extracomment>
        <translation>该模型正是用这些样本训练的，得分会偏高。</translation>
    </message>
    <message>
        <source>Models</source>
        <extracomment>gui/evaluate/tab.py, gui/evaluate/tables.py, gui/training/compare_dialog.py</extracomment>
        <translation>模型</translation>
    </message>
    <message>
        <source>Score on</source>
        <extracomment>gui/evaluate/plates_page.py, gui/evaluate/tab.py, gui/training/compare_dialog.py</extracomment>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Reading the samples</source>
        <extracomment>gui/evaluate/tab.py, gui/training/setup_form.py, training/run.py</extracomment>
        <translation>正在读取样本</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <extracomment>gui/evaluate/plates_page.py, gui/evaluate/tab.py</extracomment>
        <translation>正在评估…</translation>
    </message>
    <message>
        <source>Model</source>
        <extracomment>gui/evaluate/tables.py, teaching/score_plot.py, training/comparison.py, training/seed_runs.py</extracomment>
        <translation>模型</translation>
    </message>
    <message>
        <source>Trained on</source>
        <extracomment>gui/evaluate/tables.py, training/comparison.py</extracomment>
        <translation>训练集</translation>
    </message>
    <message>
        <source>Class mean</source>
        <extracomment>gui/evaluate/tables.py, training/comparison.py</extracomment>
        <translation>各类平均</translation>
    </message>
    <message>
        <source>Accuracy of each class</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation>各类准确率</translation>
    </message>
    <message>
        <source>Training</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation>训练</translation>
    </message>
    <message>
        <source>Characters/s</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation>字符/秒</translation>
    </message>
    <message>
        <source>Training seconds</source>
        <extracomment>training/comparison.py, training/seed_runs.py</extracomment>
        <translation>训练用时（秒）</translation>
    </message>
    <message>
        <source>Characters per second</source>
        <extracomment>training/comparison.py</extracomment>
        <translation>每秒识别字符数</translation>
    </message>
    <message>
        <source>{seconds:,.2f} s</source>
        <extracomment>gui/evaluate/tables.py, teaching/score_plot.py</extracomment>
        <translation>{seconds:,.2f} 秒</translation>
    </message>
    <message>
        <source>Most often read as {label}</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation>最常误识为 {label}</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>gui/history/list_model.py, gui/history/lists_panel.py, gui/widgets/list_dialog.py, records/export.py</extracomment>
        <translation>备注</translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>gui/history/list_model.py, gui/history/model.py, gui/history/stays_panel.py, gui/widgets/number_field.py, gui/widgets/number_form.py, records/export.py</extracomment>
        <translation>车牌号</translation>
    </message>
    <message>
        <source>Keep a list such as residents, and see at once when a plate is on it.</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>建一份名单（如小区住户），
名单上的车牌一出现就会提示。</translation>
    </message>
    <message>
        <source>New list…</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>新建名单…</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>导入名单…</translation>
    </message>
    <message>
        <source>Save the list as CSV…</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>将名单另存为 CSV…</translation>
    </message>
    <message>
        <source>Rename the list…</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>重命名名单…</translation>
    </message>
    <message>
        <source>Delete the list…</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>删除名单…</translation>
    </message>
    <message>
        <source>Numbers on the list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>名单中的车牌号</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>移出名单</translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>gui/history/lists_panel.py, gui/widgets/list_dialog.py</extracomment>
        <translation>名单</translation>
    </message>
    <message>
        <source>Add to the list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>加入名单</translation>
    </message>
    <message>
        <source>Import a list</source>
        <extracomment>gui/history/import_dialog.py, gui/history/lists_panel.py</extracomment>
        <translation>导入名单</translation>
    </message>
    <message>
        <source>No lists yet</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>还没有名单</translation>
    </message>
    <message>
        <source>The list&apos;s name:</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>名单名称：</translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>gui/history/lists_panel.py, gui/history/tab.py, gui/label/plates_page.py, gui/workbench/engine_menu.py</extracomment>
        <translation>删除</translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>移出</translation>
    </message>
    <message>
        <source>Numbers saved in {name}: {count:,}</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>已将 {count:,} 个车牌号保存到 {name}</translation>
    </message>
    <message>
        <source>Find or add</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>查找或添加</translation>
    </message>
    <message>
        <source>Lists</source>
        <extracomment>gui/history/lists_panel.py, gui/history/model.py, gui/history/stays_panel.py, gui/history/tab.py, records/export.py</extracomment>
        <translation>名单</translation>
    </message>
    <message>
        <source>Rename the list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>重命名名单</translation>
    </message>
    <message>
        <source>Numbers selected: {count:,}. Take them off the list?</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>要将选中的 {count:,} 个车牌号移出名单吗？</translation>
    </message>
    <message>
        <source>Save the list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>保存名单</translation>
    </message>
    <message>
        <source>Numbers imported: {count:,}.</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>已导入 {count:,} 个车牌号。</translation>
    </message>
    <message>
        <source>New list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>新建名单</translation>
    </message>
    <message>
        <source>Delete the list “{name}” and all its numbers?</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>要删除名单“{name}”及其中的全部车牌号吗？</translation>
    </message>
    <message>
        <source>Rows left out: {count:,}. The first is {row}</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>有 {count:,} 行未导入，例如{row}</translation>
    </message>
    <message>
        <source>Plate</source>
        <extracomment>gui/history/model.py, gui/history/stays_panel.py, records/export.py</extracomment>
        <translation>车牌</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>gui/history/model.py, gui/widgets/vehicle_dialog.py, records/export.py</extracomment>
        <translation>时间</translation>
    </message>
    <message>
        <source>State</source>
        <extracomment>gui/history/model.py, gui/history/stays_panel.py, records/export.py</extracomment>
        <translation>状态</translation>
    </message>
    <message>
        <source>Confidence</source>
        <extracomment>gui/history/model.py, records/export.py</extracomment>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>gui/history/model.py, gui/label/plate_panel.py, gui/stages/controls.py, records/export.py</extracomment>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>gui/history/model.py, records/export.py</extracomment>
        <translation>类型</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>gui/history/model.py, records/export.py</extracomment>
        <translation>来源</translation>
    </message>
    <message>
        <source>near {name}</source>
        <extracomment>gui/history/model.py</extracomment>
        <translation>近似匹配：{name}</translation>
    </message>
    <message>
        <source>The engine read {number}.</source>
        <extracomment>gui/history/model.py, gui/history/preview.py</extracomment>
        <translation>引擎原识别为 {number}。</translation>
    </message>
    <message>
        <source>No photo</source>
        <extracomment>gui/history/preview.py</extracomment>
        <translation>没有照片</translation>
    </message>
    <message>
        <source>No record selected</source>
        <extracomment>gui/history/preview.py</extracomment>
        <translation>未选择记录</translation>
    </message>
    <message>
        <source>Select one to see its vehicle.</source>
        <extracomment>gui/history/preview.py</extracomment>
        <translation>选择一条记录即可查看车辆。</translation>
    </message>
    <message>
        <source>In view for {seconds:,.1f} s.</source>
        <extracomment>gui/history/preview.py</extracomment>
        <translation>在画面中出现 {seconds:,.1f} 秒。</translation>
    </message>
    <message>
        <source>It could also be {number}.</source>
        <extracomment>gui/history/preview.py</extracomment>
        <translation>也可能是 {number}。</translation>
    </message>
    <message>
        <source>Any part of a number: ? is one character, * is several</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>输入车牌号的任意部分：? 代表一个字符，* 代表多个</translation>
    </message>
    <message>
        <source>&amp;Near matches too</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>近似匹配(&amp;N)</translation>
    </message>
    <message>
        <source>Forgive look-alikes such as 0 and D, or 8 and B, and one other character.</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>不区分 0 与 D、8 与 B 等形近字符，另外还允许一个字符不同。</translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>Between…</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>指定日期…</translation>
    </message>
    <message>
        <source>Any kind</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>全部类型</translation>
    </message>
    <message>
        <source>Any state</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>全部状态</translation>
    </message>
    <message>
        <source>On a list or not</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>不限名单</translation>
    </message>
    <message>
        <source>First day</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>开始日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>Open photos or a video in the Workbench. Every plate that is read is kept here, on this computer.</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>请在工作台打开照片或视频。识别出的车牌都会记录在这里，只存于本机。</translation>
    </message>
    <message>
        <source>Try fewer characters, near matches or a longer time.</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>可以少输几个字符、开启近似匹配，或扩大时间范围。</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>过车明细</translation>
    </message>
    <message>
        <source>Show in the Workbench</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>在工作台中查看</translation>
    </message>
    <message>
        <source>Correct the number</source>
        <extracomment>gui/history/tab.py, gui/workbench/review.py</extracomment>
        <translation>更正车牌号</translation>
    </message>
    <message>
        <source>Confirm the number</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>确认车牌号</translation>
    </message>
    <message>
        <source>Copy the number</source>
        <extracomment>gui/history/tab.py, gui/workbench/reading_panel.py</extracomment>
        <translation>复制车牌号</translation>
    </message>
    <message>
        <source>Send to the Label tab</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>发送到“标注”页</translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Find</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>查找</translation>
    </message>
    <message>
        <source>Show all records</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>显示全部记录</translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>gui/history/tab.py, gui/label/tab.py, gui/workbench/review.py</extracomment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>gui/history/tab.py, gui/label/tab.py, gui/workbench/review.py</extracomment>
        <translation>重做</translation>
    </message>
    <message>
        <source>Set the expiry…</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>设置保留期限…</translation>
    </message>
    <message>
        <source>Delete the whole history…</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>清空过车记录…</translation>
    </message>
    <message>
        <source>Nothing has been read yet</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>还没有识别记录</translation>
    </message>
    <message>
        <source>No record matches</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>没有符合条件的记录</translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>gui/evaluate/tab.py, gui/history/stays_panel.py, gui/history/tab.py, gui/label/set_jobs.py, gui/label/tab.py, gui/stages/panel.py, gui/widgets/figure_export.py, gui/workbench/tab.py</extracomment>
        <translation>导出</translation>
    </message>
    <message>
        <source>Records: {found:,}, of which {selected:,} selected</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>共 {found:,} 条记录，已选 {selected:,} 条</translation>
    </message>
    <message>
        <source>Records: {found:,}</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>共 {found:,} 条记录</translation>
    </message>
    <message>
        <source>Export the numbers…</source>
        <extracomment>gui/exporting.py</extracomment>
        <translation>导出车牌号…</translation>
    </message>
    <message>
        <source>Save copies with the plates outlined…</source>
        <extracomment>gui/exporting.py</extracomment>
        <translation>导出标注图片…</translation>
    </message>
    <message>
        <source>Save copies with the plates blanked out…</source>
        <extracomment>gui/exporting.py</extracomment>
        <translation>导出打码图片…</translation>
    </message>
    <message>
        <source>Records deleted: {count:,}</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>已删除 {count:,} 条记录</translation>
    </message>
    <message>
        <source>Records selected: {count:,}. Delete them for good? The photos themselves stay.</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>要永久删除选中的 {count:,} 条记录吗？照片本身不会删除。</translation>
    </message>
    <message>
        <source>Days to keep each record, or 0 for ever.
Older records are deleted for good, starting now.</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>每条记录保留的天数，0 表示永久保留。
超期的记录将从现在起永久删除。</translation>
    </message>
    <message>
        <source>Kept for ever</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>保留期限：永久</translation>
    </message>
    <message>
        <source>Delete the whole history for good? Photos and lists stay.</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>要永久删除全部过车记录吗？照片和名单不会删除。</translation>
    </message>
    <message>
        <source>Delete all</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Expiry</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>保留期限</translation>
    </message>
    <message>
        <source>Deleting for good…</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>正在永久删除…</translation>
    </message>
    <message>
        <source>Days kept: {days:,}</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation>保留期限：{days:,} 天</translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>gui/label/characters_page.py, gui/label/sheet_page.py</extracomment>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Not a character</source>
        <extracomment>gui/label/characters_page.py, gui/label/filters.py</extracomment>
        <translation>不是字符</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>清除</translation>
    </message>
    <message>
        <source>Letters are pinyin</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>字母按拼音输入</translation>
    </message>
    <message>
        <source>Least certain first</source>
        <extracomment>labelling/worklist.py</extracomment>
        <translation>置信度低的在前</translation>
    </message>
    <message>
        <source>Confirm plates and cut them, or draw a box around a character, on the Plates page.</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>请到“车牌”页确认车牌并分割字符，或直接框选单个字符。</translation>
    </message>
    <message>
        <source>Next sample</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>下一个样本</translation>
    </message>
    <message>
        <source>Previous sample</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>上一个样本</translation>
    </message>
    <message>
        <source>Stop typing pinyin</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>退出拼音输入</translation>
    </message>
    <message>
        <source>Renew this view</source>
        <extracomment>gui/label/characters_page.py, gui/label/sheet_page.py</extracomment>
        <translation>刷新当前视图</translation>
    </message>
    <message>
        <source>For a province, press / and its pinyin initial.</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>输入省份简称：先按 /，再按拼音首字母。</translation>
    </message>
    <message>
        <source>No characters yet</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>还没有字符</translation>
    </message>
    <message>
        <source>Nothing in this view</source>
        <extracomment>gui/label/characters_page.py, gui/label/sheet_page.py</extracomment>
        <translation>此视图中没有样本</translation>
    </message>
    <message>
        <source>Choose another on the left.</source>
        <extracomment>gui/label/characters_page.py, gui/label/sheet_page.py</extracomment>
        <translation>请在左侧选择其他视图。</translation>
    </message>
    <message>
        <source>Chinese character by pinyin</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>用拼音输入汉字</translation>
    </message>
    <message>
        <source>{done:,} of {total:,} labelled</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>已标注 {done:,}/{total:,}</translation>
    </message>
    <message>
        <source>The model has seen {share:.0%}</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>模型已检查 {share:.0%}</translation>
    </message>
    <message>
        <source>Plates do not use “{character}”.</source>
        <extracomment>gui/label/characters_page.py, plates/rules.py</extracomment>
        <translation>车牌不使用“{character}”。</translation>
    </message>
    <message>
        <source>Another window changed the labels of {names}.</source>
        <extracomment>labelling/editor.py</extracomment>
        <translation>另一个窗口修改了 {names} 的标注。</translation>
    </message>
    <message>
        <source>Labels</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>标注文件</translation>
    </message>
    <message>
        <source>Import labels</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>导入标注</translation>
    </message>
    <message>
        <source>Importing labels…</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>正在导入标注…</translation>
    </message>
    <message>
        <source>Name a new folder</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>为新文件夹命名</translation>
    </message>
    <message>
        <source>Cutting plates…</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>正在分割车牌…</translation>
    </message>
    <message>
        <source>There is no confirmed plate left to cut.</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>没有待分割的已确认车牌。</translation>
    </message>
    <message>
        <source>Export the rest</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>导出其余部分</translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>已导出到 {path}</translation>
    </message>
    <message>
        <source>Done, with remarks ({count:,}). The first: {first}</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>已完成，有 {count:,} 条提示。第一条：{first}</translation>
    </message>
    <message>
        <source>Labels were imported. Pictures: {count:,}.</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>已导入 {count:,} 张图片的标注。</translation>
    </message>
    <message>
        <source>The characters are on the Characters page. Photos cut: {count:,}.</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>已分割 {count:,} 张照片，字符见“字符”页。</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>gui/history/stays_panel.py, gui/label/filters.py, gui/workbench/list_alert.py, gui/workbench/photo_list.py</extracomment>
        <translation>查看</translation>
    </message>
    <message>
        <source>Samples</source>
        <extracomment>gui/evaluate/mistakes.py, gui/evaluate/sample_list.py, gui/label/characters_page.py, training/evaluation.py</extracomment>
        <translation>样本</translation>
    </message>
    <message>
        <source>Type the label.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>请输入标签。</translation>
    </message>
    <message>
        <source>Sample</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>样本</translation>
    </message>
    <message>
        <source>Normalised</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>建议</translation>
    </message>
    <message>
        <source>Label</source>
        <extracomment>gui/label/inspector.py, gui/tabs.py, gui/widgets/plate_table.py</extracomment>
        <translation>标注</translation>
    </message>
    <message>
        <source>Another sample has the very same pixels.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>另有一个样本与它的像素完全相同。</translation>
    </message>
    <message>
        <source>{count:,} samples selected</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>已选 {count:,} 个样本</translation>
    </message>
    <message>
        <source>Every sample has a label.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>所有样本都已标注。</translation>
    </message>
    <message>
        <source>This picture cannot be read: {cause}.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>无法读取此图片：{cause}。</translation>
    </message>
    <message>
        <source>The model sees {label} ({share:.0%}). Enter takes that, and Space keeps yours.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>模型认为是 {label}（{share:.0%}）。按回车采纳，按空格保留原标签。</translation>
    </message>
    <message>
        <source>The model sees {label} ({share:.0%}).</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>模型认为是 {label}（{share:.0%}）。</translation>
    </message>
    <message>
        <source>Enter accepts {label} ({share:.0%} sure), or type the label.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation>按回车采纳 {label}（置信度 {share:.0%}），或直接输入标签。</translation>
    </message>
    <message>
        <source>Type the pinyin initial: W for 皖, J for 京.</source>
        <extracomment>gui/widgets/number_field.py</extracomment>
        <translation>请输入拼音首字母，如 W 是皖，J 是京。</translation>
    </message>
    <message>
        <source>Use these labels</source>
        <extracomment>gui/label/numbering_dialog.py</extracomment>
        <translation>使用这组标签</translation>
    </message>
    <message>
        <source>Labels from file names</source>
        <extracomment>gui/label/numbering_dialog.py</extracomment>
        <translation>按文件名标注</translation>
    </message>
    <message>
        <source>Choose the side on which each row shows its own digit.</source>
        <extracomment>gui/label/numbering_dialog.py</extracomment>
        <translation>请选择每一行图片都与行首数字相符的一侧。</translation>
    </message>
    <message>
        <source>Not possible: {cause}.</source>
        <extracomment>gui/label/numbering_dialog.py</extracomment>
        <translation>无法使用：{cause}。</translation>
    </message>
    <message>
        <source>Keys: {keys}</source>
        <extracomment>gui/widgets/character_picker.py</extracomment>
        <translation>按键：{keys}</translation>
    </message>
    <message>
        <source>Photos</source>
        <extracomment>gui/label/plates_page.py, gui/workbench/photo_list.py</extracomment>
        <translation>照片</translation>
    </message>
    <message>
        <source>not confirmed</source>
        <extracomment>gui/label/photo_checklist.py</extracomment>
        <translation>未确认</translation>
    </message>
    <message>
        <source>no plate</source>
        <extracomment>gui/label/photo_checklist.py, gui/label/sheet_painter.py</extracomment>
        <translation>无车牌</translation>
    </message>
    <message>
        <source>rows not given</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation>行数未指定</translation>
    </message>
    <message>
        <source>one row</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation>单行</translation>
    </message>
    <message>
        <source>two rows</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation>双行</translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation>行数</translation>
    </message>
    <message>
        <source>colour not given</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation>颜色未指定</translation>
    </message>
    <message>
        <source>Type the character.</source>
        <extracomment>gui/label/number_entry.py</extracomment>
        <translation>请输入字符。</translation>
    </message>
    <message>
        <source>Type the number, with / before a pinyin initial. Leave it empty if unreadable.</source>
        <extracomment>gui/label/number_entry.py</extracomment>
        <translation>请输入车牌号，汉字用 / 加拼音首字母。看不清可留空。</translation>
    </message>
    <message>
        <source>This fits the rules: {kind}.</source>
        <extracomment>gui/label/number_entry.py</extracomment>
        <translation>符合号牌规则：{kind}。</translation>
    </message>
    <message>
        <source>Confirm and go on</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>确认并继续</translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>gui/label/plates_page.py, gui/widgets/list_dialog.py, gui/widgets/vehicle_dialog.py</extracomment>
        <translation>添加</translation>
    </message>
    <message>
        <source>Draw single characters</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>框选单个字符</translation>
    </message>
    <message>
        <source>Not confirmed yet. Drag the corners, or type to fix the number, then press Enter.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>尚未确认。可拖动角点或输入更正，再按回车。</translation>
    </message>
    <message>
        <source>Next photo</source>
        <extracomment>gui/label/plates_page.py, gui/stages/panel.py, gui/workbench/photo_list.py</extracomment>
        <translation>下一张照片</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <extracomment>gui/label/plates_page.py, gui/stages/panel.py, gui/workbench/photo_list.py</extracomment>
        <translation>上一张照片</translation>
    </message>
    <message>
        <source>Edit the number</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>编辑车牌号</translation>
    </message>
    <message>
        <source>Select the next outline</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>选择下一个框</translation>
    </message>
    <message>
        <source>Looking for plates…</source>
        <extracomment>gui/label/plates_page.py, gui/label/sheet_page.py</extracomment>
        <translation>正在查找车牌…</translation>
    </message>
    <message>
        <source>Drag a box around one character, then type it.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>请框选一个字符，再输入它。</translation>
    </message>
    <message>
        <source>No plate. Drag a box around one, or confirm that there is none.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>未发现车牌。请框选车牌，或确认照片中没有车牌。</translation>
    </message>
    <message>
        <source>Confirmed and saved.</source>
        <extracomment>gui/label/plates_page.py, gui/label/sheet_page.py</extracomment>
        <translation>已确认并保存。</translation>
    </message>
    <message>
        <source>{done:,} of {total:,} confirmed</source>
        <extracomment>gui/label/plates_page.py, gui/label/sheet_page.py</extracomment>
        <translation>已确认 {done:,}/{total:,}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>gui/widgets/banner.py</extracomment>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Some labels are not saved ({error}). To keep them, cancel and choose “Save labels elsewhere”.</source>
        <extracomment>gui/label/opener.py</extracomment>
        <translation>部分标注尚未保存（{error}）。如需保留，请取消并选择“标注另存为”。</translation>
    </message>
    <message>
        <source>Open a folder of cut characters or of photos, or drop one here. The pictures are never changed.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>打开存放字符图片或照片的文件夹，或把它拖到这里。原图不会被改动。</translation>
    </message>
    <message>
        <source>Discard them</source>
        <extracomment>gui/label/opener.py</extracomment>
        <translation>放弃这些标注</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open label file…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>打开标注文件…</translation>
    </message>
    <message>
        <source>Import…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Labels from file names…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>按文件名标注…</translation>
    </message>
    <message>
        <source>Save labels elsewhere…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>标注另存为…</translation>
    </message>
    <message>
        <source>Try saving again</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>重试保存</translation>
    </message>
    <message>
        <source>Train on this set</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>用此样本集训练</translation>
    </message>
    <message>
        <source>Switch between plates and characters</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>切换车牌页与字符页</translation>
    </message>
    <message>
        <source>Your edits are kept here, but are not saved. {error}</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>您的修改还在，但尚未保存。{error}</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>gui/label/tab.py, gui/training/compare_dialog.py, gui/widgets/set_chooser.py, teaching/pages.py, teaching/pictures/classifying.py</extracomment>
        <translation>字符</translation>
    </message>
    <message>
        <source>Plates</source>
        <extracomment>gui/evaluate/plates_page.py, gui/label/sheet_page.py, gui/label/tab.py, gui/widgets/plate_table.py</extracomment>
        <translation>车牌</translation>
    </message>
    <message>
        <source>Names like 00.bmp may hold the labels already.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>00.bmp 这类文件名可能已经包含标签。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Label your own samples</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>标注自己的样本</translation>
    </message>
    <message>
        <source>Training reads the saved labels, so save them elsewhere first.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>训练使用的是已保存的标注，请先将标注另存到别处。</translation>
    </message>
    <message>
        <source>Open a folder of characters or photos</source>
        <extracomment>gui/label/opener.py</extracomment>
        <translation>打开字符或照片文件夹</translation>
    </message>
    <message>
        <source>Open a label file</source>
        <extracomment>gui/label/opener.py</extracomment>
        <translation>打开标注文件</translation>
    </message>
    <message>
        <source>Save labels elsewhere</source>
        <extracomment>gui/label/opener.py</extracomment>
        <translation>标注另存为</translation>
    </message>
    <message>
        <source>a hidden file cannot be labelled</source>
        <extracomment>gui/label/reviews.py</extracomment>
        <translation>不能标注隐藏文件</translation>
    </message>
    <message>
        <source>Drag a box around the plate, then drag each corner onto the plate&apos;s own. From the keyboard, Space picks a corner and the arrow keys move it. Press Esc, or go to the next stage, when you are done.</source>
        <extracomment>gui/stages/board.py</extracomment>
        <translation>先框选车牌，再把四个角点分别拖到车牌的四角。也可用键盘：空格切换角点，方向键移动。完成后按 Esc，或进入下一步。</translation>
    </message>
    <message>
        <source>Previous stage</source>
        <extracomment>gui/stages/board.py</extracomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next stage</source>
        <extracomment>gui/stages/board.py</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>How a licence plate is read</source>
        <extracomment>gui/stages/board.py, teaching/catalogue.py</extracomment>
        <translation>车牌是怎样识别的</translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>gui/stages/controls.py, gui/training/setup_form.py</extracomment>
        <translation>方法</translation>
    </message>
    <message>
        <source>By hand</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>手动</translation>
    </message>
    <message>
        <source>Colour and edges</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>颜色与边缘</translation>
    </message>
    <message>
        <source>Edges</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Light on dark</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>深底浅字</translation>
    </message>
    <message>
        <source>Dark on light</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>浅底深字</translation>
    </message>
    <message>
        <source>Count changes</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>统计跳变</translation>
    </message>
    <message>
        <source>Fixed positions</source>
        <extracomment>gui/stages/controls.py, imaging/segment.py</extracomment>
        <translation>固定位置</translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>不处理</translation>
    </message>
    <message>
        <source>Character</source>
        <extracomment>gui/stages/controls.py, teaching/pages.py</extracomment>
        <translation>字符</translation>
    </message>
    <message>
        <source>Classify the skeleton</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>用骨架分类</translation>
    </message>
    <message>
        <source>Noise</source>
        <extracomment>gui/stages/controls.py, training/evaluation.py</extracomment>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Blur</source>
        <extracomment>gui/stages/controls.py, training/evaluation.py</extracomment>
        <translation>模糊</translation>
    </message>
    <message>
        <source>Slant</source>
        <extracomment>gui/stages/controls.py, training/evaluation.py</extracomment>
        <translation>倾斜</translation>
    </message>
    <message>
        <source>Darkness</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>变暗</translation>
    </message>
    <message>
        <source>Otsu (global)</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>Otsu（全局）</translation>
    </message>
    <message>
        <source>Sauvola (local)</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>Sauvola（局部）</translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>参数</translation>
    </message>
    <message>
        <source>Search by</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>定位依据</translation>
    </message>
    <message>
        <source>Correct tilt and shear</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>校正倾斜与错切</translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Sauvola&apos;s window</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>Sauvola 窗口</translation>
    </message>
    <message>
        <source>Sauvola&apos;s k</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>Sauvola 系数 k</translation>
    </message>
    <message>
        <source>Changes in text</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>文字行跳变次数</translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>gui/stages/controls.py, learning/svm.py, learning/template.py</extracomment>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Export a handout</source>
        <extracomment>gui/stages/exports.py</extracomment>
        <translation>导出讲义</translation>
    </message>
    <message>
        <source>Exporting the stages…</source>
        <extracomment>gui/stages/exports.py</extracomment>
        <translation>正在导出识别步骤…</translation>
    </message>
    <message>
        <source>Export the stages as pictures</source>
        <extracomment>gui/stages/exports.py</extracomment>
        <translation>将各步骤导出为图片</translation>
    </message>
    <message>
        <source>Saved the stages to {path}</source>
        <extracomment>gui/stages/exports.py</extracomment>
        <translation>识别步骤已保存到 {path}</translation>
    </message>
    <message>
        <source>Open a photo to see the stages of reading its plate.</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>打开一张照片，即可查看车牌识别的各个步骤。</translation>
    </message>
    <message>
        <source>Show the stages large</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>放大查看步骤</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>演示</translation>
    </message>
    <message>
        <source>Mark the corners</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>标记角点</translation>
    </message>
    <message>
        <source>Add my own model…</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>添加我的模型…</translation>
    </message>
    <message>
        <source>Reset the stages</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>重置各步骤</translation>
    </message>
    <message>
        <source>Export as pictures…</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>导出为图片…</translation>
    </message>
    <message>
        <source>Export a handout…</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>导出讲义…</translation>
    </message>
    <message>
        <source>No plate was found. The stages show why.</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>未找到车牌，原因可从各步骤中看出。</translation>
    </message>
    <message>
        <source>Add my own model</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>添加我的模型</translation>
    </message>
    <message>
        <source>Click to see this stage large, with its settings</source>
        <extracomment>gui/stages/strip.py</extracomment>
        <translation>单击可放大此步骤并调整参数</translation>
    </message>
    <message>
        <source>Binarised</source>
        <extracomment>teaching/pages.py, teaching/pictures/character.py, teaching/pictures/classifying.py</extracomment>
        <translation>二值化</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <extracomment>teaching/catalogue.py, teaching/pages.py</extracomment>
        <translation>细化</translation>
    </message>
    <message>
        <source>Workbench</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation>工作台</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <extracomment>gui/tabs.py, gui/training/panel.py</extracomment>
        <translation>评估</translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>gui/tabs.py, training/plate_comparison.py, training/plate_sets.py</extracomment>
        <translation>过车记录</translation>
    </message>
    <message>
        <source>&amp;Stages</source>
        <extracomment>gui/workbench/lessons.py</extracomment>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <extracomment>gui/workbench/lessons.py</extracomment>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation>标注(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Evaluate</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation>评估(&amp;E)</translation>
    </message>
    <message>
        <source>Hi&amp;story</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation>过车记录(&amp;S)</translation>
    </message>
    <message>
        <source>Photo</source>
        <extracomment>gui/widgets/photo_view.py</extracomment>
        <translation>照片</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <extracomment>gui/widgets/photo_view.py</extracomment>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <extracomment>gui/widgets/photo_view.py</extracomment>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Whole photo</source>
        <extracomment>gui/widgets/photo_view.py</extracomment>
        <translation>显示全图</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>gui/workbench/tab.py</extracomment>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>gui/window.py</extracomment>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>gui/window.py</extracomment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>gui/window.py</extracomment>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language / 语言</source>
        <extracomment>gui/window.py</extracomment>
        <translation>语言 / Language</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>gui/window.py</extracomment>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Reading</source>
        <extracomment>gui/workbench/tab.py</extracomment>
        <translation>识别(&amp;R)</translation>
    </message>
    <message>
        <source>R&amp;eview</source>
        <extracomment>gui/workbench/tab.py</extracomment>
        <translation>复核(&amp;E)</translation>
    </message>
    <message>
        <source>Finishing the work in hand…</source>
        <extracomment>gui/window.py</extracomment>
        <translation>正在结束当前任务…</translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>gui/window.py</extracomment>
        <translation>退出</translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>gui/window.py</extracomment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>gui/window.py</extracomment>
        <translation>深色</translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>gui/window.py</extracomment>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Going on with the photos that were being read last time.</source>
        <extracomment>gui/window.py</extracomment>
        <translation>继续识别上次未完成的照片。</translation>
    </message>
    <message>
        <source>You can go on, but what is read now will not be kept.</source>
        <extracomment>gui/window.py</extracomment>
        <translation>可以继续使用，但本次的识别结果不会保存。</translation>
    </message>
    <message>
        <source>Other candidates</source>
        <extracomment>gui/workbench/alternatives.py</extracomment>
        <translation>其他候选</translation>
    </message>
    <message>
        <source>The classic methods read</source>
        <extracomment>gui/workbench/alternatives.py</extracomment>
        <translation>传统方法的识别结果</translation>
    </message>
    <message>
        <source>Pause reading</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation>暂停识别</translation>
    </message>
    <message>
        <source>Cancel reading</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation>取消识别</translation>
    </message>
    <message>
        <source>Reading is finished. To review: {marked:,}. Bad files: {failed:,}.</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation>识别完成。待复核 {marked:,} 个，无法读取的文件 {failed:,} 个。</translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation>正在查找照片…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>gui/workbench/batch_panel.py, gui/workbench/reading_panel.py</extracomment>
        <translation>正在识别…</translation>
    </message>
    <message>
        <source>Go on reading</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation>继续识别</translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>gui/workbench/batch_panel.py, training/run.py</extracomment>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Stopped</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation>已停止</translation>
    </message>
    <message>
        <source>About {time} left</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation>约剩 {time}</translation>
    </message>
    <message>
        <source>{done:,} of {total:,} read</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation>已识别 {done:,}/{total:,}</translation>
    </message>
    <message>
        <source>There are no photos or videos in {name}.</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation>{name} 中没有照片或视频。</translation>
    </message>
    <message>
        <source>Deep engine</source>
        <extracomment>engines/spec.py, teaching/deep_lesson.py, teaching/pictures/deep/parts.py</extracomment>
        <translation>深度学习引擎</translation>
    </message>
    <message>
        <source>Classic engine</source>
        <extracomment>engines/spec.py, teaching/lesson.py, teaching/pictures/deep/parts.py</extracomment>
        <translation>传统引擎</translation>
    </message>
    <message>
        <source>Engine</source>
        <extracomment>gui/evaluate/tables.py, gui/workbench/engine_menu.py</extracomment>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Deep: the most accurate</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation>深度学习：最准确</translation>
    </message>
    <message>
        <source>Classic: the chain of stages</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation>传统方法：逐步处理</translation>
    </message>
    <message>
        <source>Sample photo</source>
        <extracomment>reading/rows.py</extracomment>
        <translation>示例照片</translation>
    </message>
    <message>
        <source>{number} is on the list “{name}”.</source>
        <extracomment>gui/widgets/list_dialog.py, gui/workbench/list_alert.py</extracomment>
        <translation>已将 {number} 加入名单“{name}”。</translation>
    </message>
    <message>
        <source>{number} is near {listed} on the list “{name}”, but not the same.</source>
        <extracomment>gui/workbench/list_alert.py</extracomment>
        <translation>{number} 与名单“{name}”中的 {listed} 相近，但不完全相同。</translation>
    </message>
    <message>
        <source>Show the latest list match</source>
        <extracomment>gui/workbench/list_alert.py</extracomment>
        <translation>查看最近一次名单命中</translation>
    </message>
    <message>
        <source>Pick a Chinese character</source>
        <extracomment>gui/widgets/number_field.py, gui/workbench/review.py</extracomment>
        <translation>选择汉字</translation>
    </message>
    <message>
        <source>Type the number</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation>输入车牌号</translation>
    </message>
    <message>
        <source>Open photos or videos…</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation>打开照片或视频…</translation>
    </message>
    <message>
        <source>Open photos</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation>打开照片</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open folder</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <extracomment>gui/stages/panel.py, gui/workbench/openers.py</extracomment>
        <translation>粘贴图片</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>the pasted picture could not be saved</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation>无法保存粘贴的图片</translation>
    </message>
    <message>
        <source>Choose the folder in which new photos arrive</source>
        <extracomment>gui/gates/gate_dialog.py</extracomment>
        <translation>选择接收新照片的文件夹</translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy a picture, or its file, first.</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation>剪贴板中没有图片。请先复制图片或图片文件。</translation>
    </message>
    <message>
        <source>Photos and videos ({patterns})</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation>照片和视频 ({patterns})</translation>
    </message>
    <message>
        <source>Pasted at {time}</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation>粘贴于 {time}</translation>
    </message>
    <message>
        <source>No photo fits this choice. Choose All above to see the rest.</source>
        <extracomment>gui/workbench/photo_list.py</extracomment>
        <translation>没有符合条件的照片。在上方选择“全部”可查看其余照片。</translation>
    </message>
    <message>
        <source>All ({count:,})</source>
        <extracomment>gui/history/stays_panel.py, reading/rows.py</extracomment>
        <translation>全部（{count:,}）</translation>
    </message>
    <message>
        <source>To review ({count:,})</source>
        <extracomment>reading/rows.py</extracomment>
        <translation>待复核（{count:,}）</translation>
    </message>
    <message>
        <source>On or near a list ({count:,})</source>
        <extracomment>reading/rows.py</extracomment>
        <translation>名单车辆及近似匹配（{count:,}）</translation>
    </message>
    <message>
        <source>No plate ({count:,})</source>
        <extracomment>reading/rows.py</extracomment>
        <translation>无车牌（{count:,}）</translation>
    </message>
    <message>
        <source>Bad files ({count:,})</source>
        <extracomment>reading/rows.py</extracomment>
        <translation>无法读取（{count:,}）</translation>
    </message>
    <message>
        <source>Drop photos, folders or videos here, or paste a picture.</source>
        <extracomment>gui/workbench/photo_panel.py</extracomment>
        <translation>将照片、文件夹或视频拖到这里，或粘贴图片。</translation>
    </message>
    <message>
        <source>This cannot be read</source>
        <extracomment>gui/workbench/photo_panel.py</extracomment>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Open a photo of a vehicle</source>
        <extracomment>gui/workbench/photo_panel.py</extracomment>
        <translation>请打开一张车辆照片</translation>
    </message>
    <message>
        <source>Enlarge the plate</source>
        <extracomment>gui/workbench/photo_panel.py</extracomment>
        <translation>放大车牌</translation>
    </message>
    <message>
        <source>{name} (only the plate&apos;s picture is kept)</source>
        <extracomment>gui/workbench/photo_panel.py</extracomment>
        <translation>{name}（仅保留了车牌图片）</translation>
    </message>
    <message>
        <source>Unreadable plate</source>
        <extracomment>gui/gates/painting.py, gui/history/preview.py, gui/widgets/verdicts.py, gui/workbench/photo_delegate.py, teaching/pictures/deep/finding.py</extracomment>
        <translation>车牌无法辨认</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <extracomment>gui/workbench/photo_delegate.py</extracomment>
        <translation>尚未识别</translation>
    </message>
    <message>
        <source>Video</source>
        <extracomment>gui/workbench/photo_delegate.py</extracomment>
        <translation>视频</translation>
    </message>
    <message>
        <source>No plate</source>
        <extracomment>gui/workbench/photo_delegate.py, labelling/sheet.py</extracomment>
        <translation>无车牌</translation>
    </message>
    <message>
        <source>Play the video</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation>播放视频</translation>
    </message>
    <message>
        <source>Pause the video</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation>暂停视频</translation>
    </message>
    <message>
        <source>it has been deleted from the history</source>
        <extracomment>reading/row_reader.py</extracomment>
        <translation>已从过车记录中删除</translation>
    </message>
    <message>
        <source>Next plate in this photo</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>本照片的下一个车牌</translation>
    </message>
    <message>
        <source>No plate found</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>未找到车牌</translation>
    </message>
    <message>
        <source>Try a closer or sharper photo, or the other engine in the Reading menu.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>请换一张更近或更清晰的照片，或在“识别”菜单中换用另一个引擎。</translation>
    </message>
    <message>
        <source>Confirmed.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>已确认。</translation>
    </message>
    <message>
        <source>No plate in view</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>画面中没有车牌</translation>
    </message>
    <message>
        <source>Each vehicle that passes is added to the list.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>每辆经过的车都会加入列表。</translation>
    </message>
    <message>
        <source>No number yet</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>暂无车牌号</translation>
    </message>
    <message>
        <source>Open or select a photo, and its number shows here.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>打开或选择照片后，车牌号会显示在这里。</translation>
    </message>
    <message>
        <source>On the list “{name}”. {note}</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>在名单“{name}”中。{note}</translation>
    </message>
    <message>
        <source>Near {number} on the list “{name}”, but not the same.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>近似匹配：与名单“{name}”中的 {number} 不完全相同。</translation>
    </message>
    <message>
        <source>Plate {index} of {count}</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>车牌 {index}/{count}</translation>
    </message>
    <message>
        <source>Corrected. The engine read {number}.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>已更正。引擎原识别为 {number}。</translation>
    </message>
    <message>
        <source>Not a plate. The engine read {number}.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>不是车牌。引擎原识别为 {number}。</translation>
    </message>
    <message>
        <source>Copied {number}</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>已复制 {number}</translation>
    </message>
    <message>
        <source>Review the next marked plate</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation>复核下一个车牌</translation>
    </message>
    <message>
        <source>Confirm</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation>确认</translation>
    </message>
    <message>
        <source>Not a plate</source>
        <extracomment>gui/history/preview.py, gui/history/tab.py, gui/label/sheet_page.py, gui/workbench/review.py, teaching/pictures/deep/finding.py</extracomment>
        <translation>不是车牌</translation>
    </message>
    <message>
        <source>Stop reviewing</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation>结束复核</translation>
    </message>
    <message>
        <source>Send checked plates to the Label tab</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation>将已核对的车牌发送到“标注”页</translation>
    </message>
    <message>
        <source>No plate is left to review.</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation>没有待复核的车牌了。</translation>
    </message>
    <message>
        <source>First confirm or correct a plate in one of your photos.</source>
        <extracomment>gui/label/reviews.py</extracomment>
        <translation>请先在自己的照片中确认或更正一个车牌。</translation>
    </message>
    <message>
        <source>Review {count:,} marked</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation>复核 {count:,} 个车牌</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <extracomment>gui/workbench/tab.py</extracomment>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <extracomment>imaging/load.py, reading/decoding.py</extracomment>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>{width} × {height} is over the limit of {limit:,} pixels</source>
        <extracomment>imaging/load.py</extracomment>
        <translation>{width} × {height} 超过了 {limit:,} 像素的上限</translation>
    </message>
    <message>
        <source>the file is over the limit of {limit:,} bytes</source>
        <extracomment>errors.py, imaging/load.py</extracomment>
        <translation>文件超过了 {limit:,} 字节的上限</translation>
    </message>
    <message>
        <source>the picture is damaged ({detail})</source>
        <extracomment>imaging/load.py</extracomment>
        <translation>图片已损坏（{detail}）</translation>
    </message>
    <message>
        <source>It is not the shape of a plate.</source>
        <extracomment>imaging/locate.py</extracomment>
        <translation>形状不像车牌</translation>
    </message>
    <message>
        <source>It has too few vertical edges.</source>
        <extracomment>imaging/locate.py</extracomment>
        <translation>垂直边缘太少</translation>
    </message>
    <message>
        <source>Projection</source>
        <extracomment>imaging/segment.py</extracomment>
        <translation>投影法</translation>
    </message>
    <message>
        <source>Layout template</source>
        <extracomment>imaging/segment.py</extracomment>
        <translation>版式模板法</translation>
    </message>
    <message>
        <source>Clustering</source>
        <extracomment>imaging/segment.py</extracomment>
        <translation>聚类法</translation>
    </message>
    <message>
        <source>reading failed ({detail})</source>
        <extracomment>reading/batch.py</extracomment>
        <translation>识别失败（{detail}）</translation>
    </message>
    <message>
        <source>give a camera&apos;s number, such as 0, or an address that starts with rtsp://</source>
        <extracomment>gates/cameras.py</extracomment>
        <translation>请输入摄像头编号（如 0），或以 rtsp:// 开头的地址</translation>
    </message>
    <message>
        <source>Counted as misread, since the model never learnt their labels ({count}): {names}</source>
        <extracomment>training/evaluation.py</extracomment>
        <translation>模型未学过以下 {count} 种标签，其样本按识别错误计：{names}</translation>
    </message>
    <message>
        <source>Spread of the noise, in grey levels</source>
        <extracomment>training/evaluation.py</extracomment>
        <translation>噪声标准差（灰度级）</translation>
    </message>
    <message>
        <source>Spread of the blur, in % of the height</source>
        <extracomment>training/evaluation.py</extracomment>
        <translation>模糊程度（占字高的 %）</translation>
    </message>
    <message>
        <source>Slant, in degrees</source>
        <extracomment>training/evaluation.py</extracomment>
        <translation>倾斜角度（度）</translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>gui/evaluate/tables.py, training/evaluation.py</extracomment>
        <translation>类别</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>gui/evaluate/tables.py, training/evaluation.py</extracomment>
        <translation>正确数</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <extracomment>gui/evaluate/tables.py, training/comparison.py, training/evaluation.py, training/seed_runs.py</extracomment>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Most often mistaken for</source>
        <extracomment>training/evaluation.py</extracomment>
        <translation>最常误识为</translation>
    </message>
    <message>
        <source>True label</source>
        <extracomment>training/evaluation.py</extracomment>
        <translation>真实标签</translation>
    </message>
    <message>
        <source>Damage</source>
        <extracomment>training/evaluation.py</extracomment>
        <translation>干扰</translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>training/evaluation.py</extracomment>
        <translation>强度</translation>
    </message>
    <message>
        <source>the folder holds no pictures</source>
        <extracomment>labelling/editor.py, samples/dataset.py</extracomment>
        <translation>文件夹中没有图片</translation>
    </message>
    <message>
        <source>its plate has no corners</source>
        <extracomment>labelling/plates.py, samples/exports/plates.py</extracomment>
        <translation>其中的车牌没有角点</translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>labelling/sheet.py, labelling/worklist.py</extracomment>
        <translation>全部</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <extracomment>labelling/worklist.py</extracomment>
        <translation>未标注</translation>
    </message>
    <message>
        <source>Model disagrees</source>
        <extracomment>labelling/worklist.py</extracomment>
        <translation>与模型不符</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <extracomment>labelling/worklist.py</extracomment>
        <translation>重复样本</translation>
    </message>
    <message>
        <source>Locate</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>定位</translation>
    </message>
    <message>
        <source>A plate is a patch of blue, yellow or green that is crowded with upright edges. Regions with either sign become candidates, and one that has a plate&apos;s shape and characters is cut out and straightened. The BP network paper starts after this step, from a plate that is already located.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>车牌是一块蓝色、黄色或绿色的区域，里面密布垂直边缘。颜色或边缘符合的区域都是候选；形状像车牌、又含有字符的那一块，会被截取出来并校正。BP 网络论文不含这一步，直接从定位好的车牌开始。</translation>
    </message>
    <message>
        <source>Binarise</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>二值化</translation>
    </message>
    <message>
        <source>Clean</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>去边框</translation>
    </message>
    <message>
        <source>The frame and the rivets are white too, and would stick to the characters. A row through the text changes between black and white many times, and a row through the frame does not, so quiet rows are blanked. The BP network paper blanks fixed positions, which needs an exactly cut plate.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>边框和铆钉也是白色的，会与字符粘连。穿过文字的像素行黑白跳变频繁，穿过边框的行很少跳变，所以把跳变少的行清空即可。BP 网络论文按固定位置清除，这要求车牌截取得十分准确。</translation>
    </message>
    <message>
        <source>Each round peels one layer of pixels off the strokes, but never breaks one. Bold and light print then end as the same thin line. The BP network paper runs six rounds, and counts its features on the result.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>每次迭代从笔画上剥去一层像素，但不会让笔画断开。无论字体粗细，最后都只剩同样的细线，即骨架。BP 网络论文迭代六次，再从骨架上提取特征。</translation>
    </message>
    <message>
        <source>Segment</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>字符分割</translation>
    </message>
    <message>
        <source>Features</source>
        <extracomment>learning/inputs.py, teaching/catalogue.py</extracomment>
        <translation>特征提取</translation>
    </message>
    <message>
        <source>Classify</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>分类</translation>
    </message>
    <message>
        <source>Corners marked by hand</source>
        <extracomment>teaching/deep_lesson.py, teaching/lesson.py</extracomment>
        <translation>角点为手动标记</translation>
    </message>
    <message>
        <source>Corners from the deep engine</source>
        <extracomment>teaching/lesson.py</extracomment>
        <translation>角点来自深度学习引擎</translation>
    </message>
    <message>
        <source>Corners from this search</source>
        <extracomment>teaching/lesson.py</extracomment>
        <translation>角点来自本次定位</translation>
    </message>
    <message>
        <source>Your model</source>
        <extracomment>teaching/lesson.py</extracomment>
        <translation>我的模型</translation>
    </message>
    <message>
        <source>These seven stages take one photo to its number. They follow four papers, each named here for its classifier: a BP network, an RBF network, a network bred by a genetic algorithm, and an SVM tuned by grey-wolf search.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>从一张照片到车牌号，要经过以下七个步骤。它们取自四篇论文，下文按所用的分类器来称呼：BP 网络、径向基（RBF）网络、用遗传算法训练的网络，以及用灰狼优化算法调参的支持向量机（SVM）。</translation>
    </message>
    <message>
        <source>No plate was found</source>
        <extracomment>teaching/pages.py, teaching/pictures/locating.py</extracomment>
        <translation>未找到车牌</translation>
    </message>
    <message>
        <source>nothing read</source>
        <extracomment>teaching/pictures/deep/slots.py, teaching/pictures/parts.py</extracomment>
        <translation>无结果</translation>
    </message>
    <message>
        <source>Red differs from {text}</source>
        <extracomment>teaching/pictures/classifying.py</extracomment>
        <translation>红色表示与 {text} 不符</translation>
    </message>
    <message>
        <source>Input: one character</source>
        <extracomment>teaching/pictures/features.py</extracomment>
        <translation>输入：单个字符</translation>
    </message>
    <message>
        <source>No characters were cut out. Try another segmenter.</source>
        <extracomment>teaching/pictures/features.py</extracomment>
        <translation>没有分割出字符，请换一种分割方法。</translation>
    </message>
    <message>
        <source>Output: {count} numbers</source>
        <extracomment>teaching/pictures/features.py</extracomment>
        <translation>输出：{count} 个数值</translation>
    </message>
    <message>
        <source>Every candidate was rejected. Mark the four corners to go on.</source>
        <extracomment>teaching/pictures/locating.py</extracomment>
        <translation>所有候选区域都被排除了。请标记四个角点后继续。</translation>
    </message>
    <message>
        <source>Plate colours</source>
        <extracomment>teaching/pictures/locating.py</extracomment>
        <translation>车牌颜色</translation>
    </message>
    <message>
        <source>Upright edges</source>
        <extracomment>teaching/pictures/locating.py</extracomment>
        <translation>垂直边缘</translation>
    </message>
    <message>
        <source>Nothing here has a plate&apos;s colour or its dense upright edges. Mark the four corners to go on.</source>
        <extracomment>teaching/pictures/locating.py</extracomment>
        <translation>图中没有车牌的颜色，也没有密集的垂直边缘。请标记四个角点后继续。</translation>
    </message>
    <message>
        <source>Output: the straightened plate</source>
        <extracomment>teaching/pictures/locating.py</extracomment>
        <translation>输出：校正后的车牌</translation>
    </message>
    <message>
        <source>In grey: the characters are light</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>灰度图：字符为浅色</translation>
    </message>
    <message>
        <source>In grey, inverted: the characters were dark</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>反色灰度图：字符原为深色</translation>
    </message>
    <message>
        <source>Pixels of each grey level. Threshold, set by hand: {level}</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>灰度直方图。手动阈值：{level}</translation>
    </message>
    <message>
        <source>0: ground</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>0：背景</translation>
    </message>
    <message>
        <source>255: characters</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>255：字符</translation>
    </message>
    <message>
        <source>Round by round: red pixels have just been peeled off</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>逐次迭代：红色是刚剥去的像素</translation>
    </message>
    <message>
        <source>Input: the straightened plate</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>输入：校正后的车牌</translation>
    </message>
    <message>
        <source>Output: white on black</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>输出：黑底白字</translation>
    </message>
    <message>
        <source>Pixels of each grey level. Otsu&apos;s threshold: {level}</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>灰度直方图。Otsu 阈值：{level}</translation>
    </message>
    <message>
        <source>Pixels of each grey level. Sauvola&apos;s thresholds, on average: {level}</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>灰度直方图。Sauvola 平均阈值：{level}</translation>
    </message>
    <message>
        <source>Input: the binarised plate</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>输入：二值化后的车牌</translation>
    </message>
    <message>
        <source>Output: without frame and rivets</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>输出：已去除边框和铆钉</translation>
    </message>
    <message>
        <source>Removed, in red: {count} pixels</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>红色为去除的部分：{count} 个像素</translation>
    </message>
    <message>
        <source>Input: the cleaned plate</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>输入：去边框后的车牌</translation>
    </message>
    <message>
        <source>Output: the skeleton, over the strokes it came from</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>输出：骨架，叠在原笔画上</translation>
    </message>
    <message>
        <source>Changes between black and white in each row</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>各行的黑白跳变次数</translation>
    </message>
    <message>
        <source>Input: the cleaned plate, with the cuts</source>
        <extracomment>teaching/pictures/segmenting.py</extracomment>
        <translation>输入：去边框后的车牌及分割位置</translation>
    </message>
    <message>
        <source>Output: {count} of {expected} characters</source>
        <extracomment>teaching/pictures/segmenting.py</extracomment>
        <translation>输出：{count} 个字符（应有 {expected} 个）</translation>
    </message>
    <message>
        <source>Accuracy of each seed</source>
        <extracomment>teaching/score_plot.py</extracomment>
        <translation>各种子的准确率</translation>
    </message>
    <message>
        <source>Mean ± deviation</source>
        <extracomment>teaching/score_plot.py</extracomment>
        <translation>均值 ± 标准差</translation>
    </message>
    <message>
        <source>There are no new labelled plates to compare on, so it may well read worse.</source>
        <extracomment>training/plate_scores.py</extracomment>
        <translation>没有新的已标注车牌可供比较，它很可能识别得更差。</translation>
    </message>
    <message>
        <source>The models learnt from these very samples, so their scores flatter them.</source>
        <extracomment>training/seed_runs.py</extracomment>
        <translation>这些模型正是用这些样本训练的，得分会偏高。</translation>
    </message>
    <message>
        <source>Trained on {training}, scored on {test}</source>
        <extracomment>training/seed_runs.py</extracomment>
        <translation>训练集 {training}，测试集 {test}</translation>
    </message>
    <message>
        <source>Seeds</source>
        <extracomment>gui/training/compare_dialog.py, training/seed_runs.py</extracomment>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <extracomment>training/seed_runs.py</extracomment>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Lowest</source>
        <extracomment>training/seed_runs.py</extracomment>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <extracomment>training/seed_runs.py</extracomment>
        <translation>最高</translation>
    </message>
    <message>
        <source>The model&apos;s file holds a small picture and the number of each plate that it learnt from, so that it can learn again after an update. Share it only as you would share those photos.</source>
        <extracomment>training/site.py</extracomment>
        <translation>模型文件中存有所学每个车牌的小图和号码，以便软件更新后重新学习。请像对待这些照片一样谨慎分享它。</translation>
    </message>
    <message>
        <source>Left out, as over {each} of one number or {most:,} in all: {count:,}.</source>
        <extracomment>training/site.py</extracomment>
        <translation>因同一号码超过 {each} 个或总数超过 {most:,} 个而未采用：{count:,} 个。</translation>
    </message>
    <message>
        <source>Left out, as not found in the photo or for a hidden or unknown character: {count:,}.</source>
        <extracomment>training/site.py</extracomment>
        <translation>因在照片中未找到，或含有被遮挡、未知的字符而未采用：{count:,} 个。</translation>
    </message>
    <message>
        <source>too few labels: it takes {least} different confirmed or corrected numbers, and there are {count}</source>
        <extracomment>training/site.py</extracomment>
        <translation>标注太少：至少需要 {least} 个不同的已确认或已更正号码，现在只有 {count} 个</translation>
    </message>
    <message>
        <source>every sample is labelled {label}, and training needs at least two different labels</source>
        <extracomment>training/train.py</extracomment>
        <translation>所有样本的标签都是 {label}，而训练至少需要两种标签</translation>
    </message>
    <message>
        <source>Digits, 00.bmp to 89.bmp</source>
        <extracomment>training/sets.py</extracomment>
        <translation>数字 00～89.bmp</translation>
    </message>
    <message>
        <source>Full alphabet</source>
        <extracomment>training/sets.py</extracomment>
        <translation>完整字符集</translation>
    </message>
    <message>
        <source>Digits, for testing</source>
        <extracomment>training/sets.py</extracomment>
        <translation>数字（测试用）</translation>
    </message>
    <message>
        <source>Full alphabet, for testing</source>
        <extracomment>training/sets.py</extracomment>
        <translation>完整字符集（测试用）</translation>
    </message>
    <message>
        <source>All characters</source>
        <extracomment>training/sets.py</extracomment>
        <translation>全部字符</translation>
    </message>
    <message>
        <source>Chinese characters</source>
        <extracomment>training/sets.py</extracomment>
        <translation>汉字</translation>
    </message>
    <message>
        <source>Letters</source>
        <extracomment>training/sets.py</extracomment>
        <translation>字母</translation>
    </message>
    <message>
        <source>Digits</source>
        <extracomment>training/sets.py</extracomment>
        <translation>数字</translation>
    </message>
    <message>
        <source>Letters and digits</source>
        <extracomment>training/sets.py</extracomment>
        <translation>字母和数字</translation>
    </message>
    <message>
        <source>the set has no samples of the kind “{kind}”</source>
        <extracomment>training/sets.py</extracomment>
        <translation>样本集中没有“{kind}”类的样本</translation>
    </message>
    <message>
        <source>not a video that can be played</source>
        <extracomment>reading/decoding.py, reading/frames.py</extracomment>
        <translation>不是可播放的视频</translation>
    </message>
    <message>
        <source>the video has no frame at {seconds:.1f} s</source>
        <extracomment>reading/frames.py</extracomment>
        <translation>视频在 {seconds:.1f} 秒处没有画面</translation>
    </message>
    <message>
        <source>Scaled conjugate gradient</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>量化共轭梯度法</translation>
    </message>
    <message>
        <source>Gradient descent with momentum</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>动量梯度下降法</translation>
    </message>
    <message>
        <source>Mini-batch descent</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>小批量梯度下降法</translation>
    </message>
    <message>
        <source>One for each class</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>每类一个</translation>
    </message>
    <message>
        <source>One, rounded to a class number</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>仅一个，取整为类别号</translation>
    </message>
    <message>
        <source>BP network</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>BP 网络</translation>
    </message>
    <message>
        <source>Epoch</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>First hidden layer</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>第一隐层节点数</translation>
    </message>
    <message>
        <source>Second hidden layer (0 for none)</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>第二隐层节点数（0 为不用）</translation>
    </message>
    <message>
        <source>Outputs</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>输出节点</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>优化算法</translation>
    </message>
    <message>
        <source>Epochs</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>Error goal</source>
        <extracomment>learning/bp.py, learning/genetic.py, learning/rbf.py</extracomment>
        <translation>目标误差</translation>
    </message>
    <message>
        <source>Learning rate of gradient descent</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>梯度下降的学习率</translation>
    </message>
    <message>
        <source>Momentum of gradient descent</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>梯度下降的动量因子</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>权值衰减</translation>
    </message>
    <message>
        <source>Preparing the samples</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation>正在准备样本</translation>
    </message>
    <message>
        <source>Distorted copies top each class up to</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation>每类样本增强至</translation>
    </message>
    <message>
        <source>Most samples per class (0 for all)</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation>每类样本上限（0 为不限）</translation>
    </message>
    <message>
        <source>Share held out for validation</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation>验证集比例</translation>
    </message>
    <message>
        <source>Keep the step with the lowest validation error</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation>保留验证误差最小的一步</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>gui/training/setup_form.py, learning/classifier.py</extracomment>
        <translation>种子</translation>
    </message>
    <message>
        <source>not a JPEG, PNG, BMP, TIFF, WebP, HEIC, AVIF, GIF or PNM picture</source>
        <extracomment>imaging/load.py</extracomment>
        <translation>不是 JPEG、PNG、BMP、TIFF、WebP、HEIC、AVIF、GIF 或 PNM 图片</translation>
    </message>
    <message>
        <source>training needs from 2 to {limit} different labels, and there are {count}</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation>训练需要 2 至 {limit} 种标签，现有 {count} 种</translation>
    </message>
    <message>
        <source>the samples</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation>样本</translation>
    </message>
    <message>
        <source>training diverged; try a lower learning rate</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation>训练发散，请调低学习率</translation>
    </message>
    <message>
        <source>Evolution</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>进化</translation>
    </message>
    <message>
        <source>Gradient steps</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>梯度微调</translation>
    </message>
    <message>
        <source>Genetic network</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>遗传算法网络</translation>
    </message>
    <message>
        <source>Generation</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>进化代数</translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>隐层节点数</translation>
    </message>
    <message>
        <source>Population</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>种群规模</translation>
    </message>
    <message>
        <source>Generations</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>进化代数</translation>
    </message>
    <message>
        <source>First weights within ±</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>初始权值范围 ±</translation>
    </message>
    <message>
        <source>Crossover probability</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>交叉概率</translation>
    </message>
    <message>
        <source>First mutation rate</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>初始变异率</translation>
    </message>
    <message>
        <source>Last mutation rate</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>最终变异率</translation>
    </message>
    <message>
        <source>Samples scored per generation (0 for all)</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>每代评估的样本数（0 为全部）</translation>
    </message>
    <message>
        <source>Epochs of gradient steps to finish</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>最后梯度微调的轮数</translation>
    </message>
    <message>
        <source>the population is over the limit of {limit:,} genes; make it or the network smaller</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation>种群的基因总数超过了 {limit:,} 的上限，请缩小种群或网络</translation>
    </message>
    <message>
        <source>Thirteen points</source>
        <extracomment>learning/inputs.py, teaching/pictures/features.py</extracomment>
        <translation>十三点特征</translation>
    </message>
    <message>
        <source>Thirteen points of the skeleton</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation>骨架的十三点特征</translation>
    </message>
    <message>
        <source>Pixel count of the skeleton</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation>骨架像素数</translation>
    </message>
    <message>
        <source>7 × 5 pixels</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation>7 × 5 像素</translation>
    </message>
    <message>
        <source>16 × 16 pixels</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation>16 × 16 像素</translation>
    </message>
    <message>
        <source>32 × 16 pixels</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation>32 × 16 像素</translation>
    </message>
    <message>
        <source>HOG</source>
        <extracomment>learning/inputs.py, teaching/pictures/features.py</extracomment>
        <translation>HOG 特征</translation>
    </message>
    <message>
        <source>Signed HOG</source>
        <extracomment>learning/inputs.py, teaching/pictures/features.py</extracomment>
        <translation>有符号 HOG</translation>
    </message>
    <message>
        <source>Fitting all the samples</source>
        <extracomment>learning/machines.py</extracomment>
        <translation>用全部样本拟合</translation>
    </message>
    <message>
        <source>Tuned</source>
        <extracomment>learning/methods.py</extracomment>
        <translation>调优</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>learning/methods.py</extracomment>
        <translation>论文</translation>
    </message>
    <message>
        <source>7 × 5 demo</source>
        <extracomment>learning/methods.py</extracomment>
        <translation>7 × 5 演示</translation>
    </message>
    <message>
        <source>this method&apos;s presets are {names}</source>
        <extracomment>learning/methods.py</extracomment>
        <translation>此方法的预设有：{names}</translation>
    </message>
    <message>
        <source>the model is over the limit of {limit:,} bytes</source>
        <extracomment>engines/site/model_file.py, learning/model_file.py</extracomment>
        <translation>模型超过了 {limit:,} 字节的上限</translation>
    </message>
    <message>
        <source>not an lprgui model file, or a damaged one</source>
        <extracomment>engines/site/model_file.py, learning/model_file.py</extracomment>
        <translation>不是 lprgui 模型文件，或文件已损坏</translation>
    </message>
    <message>
        <source>not an lprgui model file</source>
        <extracomment>learning/model_file.py</extracomment>
        <translation>不是 lprgui 模型文件</translation>
    </message>
    <message>
        <source>a newer lprgui made this model; update lprgui to open it</source>
        <extracomment>engines/site/model_file.py, learning/model_file.py</extracomment>
        <translation>此模型由更新版本的 lprgui 生成，请升级后再打开</translation>
    </message>
    <message>
        <source>the model file is damaged ({detail})</source>
        <extracomment>engines/site/model_file.py, learning/model_file.py</extracomment>
        <translation>模型文件已损坏（{detail}）</translation>
    </message>
    <message>
        <source>Finding the centres</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>确定中心</translation>
    </message>
    <message>
        <source>Least squares</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>最小二乘法</translation>
    </message>
    <message>
        <source>Delta rule</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>Delta 规则</translation>
    </message>
    <message>
        <source>RBF network</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>RBF 网络</translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>gui/training/panel.py, gui/widgets/teach_dialog.py, training/run.py</extracomment>
        <translation>单步</translation>
    </message>
    <message>
        <source>there is no plate {plate}: {count} found</source>
        <extracomment>cli/commands/stages.py</extracomment>
        <translation>没有第 {plate} 块车牌：共找到 {count} 块</translation>
    </message>
    <message>
        <source>this folder cannot be written to</source>
        <extracomment>cli/commands/train.py</extracomment>
        <translation>无法写入此文件夹</translation>
    </message>
    <message>
        <source>File exists</source>
        <extracomment>errors.py</extracomment>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>File name too long</source>
        <extracomment>errors.py</extracomment>
        <translation>文件名太长</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <extracomment>errors.py</extracomment>
        <translation>磁盘读写出错</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <extracomment>errors.py</extracomment>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <extracomment>errors.py</extracomment>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <extracomment>errors.py, learning/student.py, lessons/lesson_file.py</extracomment>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <extracomment>errors.py</extracomment>
        <translation>这不是文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <extracomment>errors.py</extracomment>
        <translation>没有访问权限</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <extracomment>errors.py</extracomment>
        <translation>磁盘为只读</translation>
    </message>
    <message>
        <source>Trained in</source>
        <extracomment>gui/evaluate/tables.py, teaching/score_plot.py</extracomment>
        <translation>训练用时</translation>
    </message>
    <message>
        <source>Accept all in sight</source>
        <extracomment>gui/label/characters_page.py, gui/label/sheet_page.py</extracomment>
        <translation>采纳本屏全部</translation>
    </message>
    <message>
        <source>Accept all in sight (Shift+Enter)</source>
        <extracomment>gui/label/characters_page.py, gui/label/sheet_page.py</extracomment>
        <translation>采纳本屏全部建议 (Shift+回车)</translation>
    </message>
    <message>
        <source>Fix its cut on the photo</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>在照片上调整字符框</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>gui/label/characters_page.py, gui/label/sheet_page.py</extracomment>
        <translation>排序</translation>
    </message>
    <message>
        <source>Next order</source>
        <extracomment>gui/label/characters_page.py, gui/label/sheet_page.py</extracomment>
        <translation>切换排序方式</translation>
    </message>
    <message>
        <source>Nothing so far</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>暂时没有</translation>
    </message>
    <message>
        <source>The model is still going through the samples.</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>模型仍在检查样本。</translation>
    </message>
    <message>
        <source>The file has other labels for {names} (pictures: {count:,}).</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>文件中有 {count:,} 张图片的标注与现有的不同：{names}。</translation>
    </message>
    <message>
        <source>Replace them</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>替换</translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>gui/label/numbering_dialog.py</extracomment>
        <translation>都不是</translation>
    </message>
    <message>
        <source>edited, not confirmed</source>
        <extracomment>gui/label/photo_checklist.py</extracomment>
        <translation>已修改，未确认</translation>
    </message>
    <message>
        <source>Another reading by the engine. F7 takes the first.</source>
        <extracomment>gui/label/number_entry.py</extracomment>
        <translation>引擎的其他识别结果。按 F7 采用第一个。</translation>
    </message>
    <message>
        <source>The engine is unsure of {characters}.</source>
        <extracomment>gui/label/number_entry.py</extracomment>
        <translation>引擎对 {characters} 没有把握。</translation>
    </message>
    <message>
        <source>Drag the corners to the plate&apos;s edge</source>
        <extracomment>gui/label/plate_views.py</extracomment>
        <translation>把角点拖到车牌边缘</translation>
    </message>
    <message>
        <source>Drag a cut, or one of its corners</source>
        <extracomment>gui/label/plate_views.py</extracomment>
        <translation>拖动字符框或它的角点</translation>
    </message>
    <message>
        <source>Cut into characters</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>分割字符</translation>
    </message>
    <message>
        <source>Next photo to confirm</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>下一张待确认的照片</translation>
    </message>
    <message>
        <source>Stop typing, and keep the old number</source>
        <extracomment>gui/label/plates_page.py, gui/label/sheet_page.py</extracomment>
        <translation>取消输入，保留原车牌号</translation>
    </message>
    <message>
        <source>Take the engine&apos;s other reading</source>
        <extracomment>gui/label/plates_page.py, gui/label/sheet_page.py</extracomment>
        <translation>采用引擎的备选结果</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Only the number is known. Drag a box around its plate.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>目前只有车牌号，请框选对应的车牌。</translation>
    </message>
    <message>
        <source>Every photo is confirmed and saved. Cut the plates, or export them.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>所有照片均已确认并保存。接下来可以分割字符或导出。</translation>
    </message>
    <message>
        <source>Check the next plate</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>检查下一个车牌</translation>
    </message>
    <message>
        <source>The engine also sees {number}. Add takes it.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>引擎还发现了 {number}，单击“添加”即可采用。</translation>
    </message>
    <message>
        <source>only a photo in a folder of your own can be labelled</source>
        <extracomment>gui/label/reviews.py</extracomment>
        <translation>只能标注自己文件夹中的照片</translation>
    </message>
    <message>
        <source>Suggest with my last model</source>
        <extracomment>gui/label/previews.py</extracomment>
        <translation>用我最近训练的模型给出建议</translation>
    </message>
    <message>
        <source>Training needs characters. Confirm some plates, then cut them into characters.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>训练需要字符样本。请先确认一些车牌，再分割字符。</translation>
    </message>
    <message>
        <source>Open as cut characters</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>作为字符图片打开</translation>
    </message>
    <message>
        <source>Open as photos</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>作为照片打开</translation>
    </message>
    <message>
        <source>There will be no suggestions. {error}</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>无法提供建议。{error}</translation>
    </message>
    <message>
        <source>The reviewed plates are now labels of {name}.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>复核过的车牌已加入 {name} 的标注。</translation>
    </message>
    <message>
        <source>Label some samples first.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>请先标注一些样本。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>自动</translation>
    </message>
    <message>
        <source>Shade of the characters</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>字符深浅</translation>
    </message>
    <message>
        <source>Try this: {experiment}</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>试一试：{experiment}</translation>
    </message>
    <message>
        <source>Labels are kept beside their photos, so save this picture as a file first.</source>
        <extracomment>gui/label/reviews.py</extracomment>
        <translation>标注保存在照片所在的文件夹，请先把这张图片存为文件。</translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation>误差</translation>
    </message>
    <message>
        <source>Error curve</source>
        <extracomment>gui/training/curve.py, gui/widgets/teach_dialog.py</extracomment>
        <translation>误差曲线</translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation>目标</translation>
    </message>
    <message>
        <source>{run}: {error}</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation>{run}：{error}</translation>
    </message>
    <message>
        <source>Validation</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation>验证</translation>
    </message>
    <message>
        <source>Shaded: {stage}</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation>阴影区：{stage}</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <extracomment>gui/widgets/figure_export.py</extracomment>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <extracomment>gui/widgets/figure_export.py</extracomment>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <extracomment>gui/training/results.py, gui/widgets/figure_export.py, gui/widgets/teach_dialog.py</extracomment>
        <translation>已保存 {path}</translation>
    </message>
    <message>
        <source>The population&apos;s best and mean error in each generation, and the falling mutation rate</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>种群各代的最优误差、平均误差，以及逐代下降的变异率</translation>
    </message>
    <message>
        <source>First-layer weights</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>第一层权值</translation>
    </message>
    <message>
        <source>The population&apos;s error</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>种群误差</translation>
    </message>
    <message>
        <source>Inside the method</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>算法内部</translation>
    </message>
    <message>
        <source>A picture for each neuron</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>每个神经元一幅图</translation>
    </message>
    <message>
        <source>A column for each neuron, and a row for each input</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>每列一个神经元，每行一个输入</translation>
    </message>
    <message>
        <source>Positive</source>
        <extracomment>gui/training/diagram.py, gui/training/insights.py</extracomment>
        <translation>正</translation>
    </message>
    <message>
        <source>Negative</source>
        <extracomment>gui/training/diagram.py, gui/training/insights.py</extracomment>
        <translation>负</translation>
    </message>
    <message>
        <source>Mutation rate {share:.2f} %</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>变异率 {share:.2f}%</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>最优</translation>
    </message>
    <message>
        <source>Mean</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>平均</translation>
    </message>
    <message>
        <source>Search: C across, γ up</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>寻优：横轴 C，纵轴 γ</translation>
    </message>
    <message>
        <source>Shown as it learns</source>
        <extracomment>gui/training/inside_views.py, gui/training/insights.py</extracomment>
        <translation>训练时实时显示</translation>
    </message>
    <message>
        <source>Best: C {c:.3g}, γ {gamma:.3g}</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>最优：C = {c:.3g}，γ = {gamma:.3g}</translation>
    </message>
    <message>
        <source>{count:,} in all</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation>共 {count:,} 个</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>gui/training/compare_dialog.py, gui/training/panel.py</extracomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>gui/training/compare_dialog.py, gui/training/panel.py</extracomment>
        <translation>停止</translation>
    </message>
    <message>
        <source>Keep earlier runs on the curve</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>保留之前的训练曲线</translation>
    </message>
    <message>
        <source>Slow enough to watch</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>放慢速度以便观察</translation>
    </message>
    <message>
        <source>Evaluate the model</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>评估模型</translation>
    </message>
    <message>
        <source>Keep runs</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>保留曲线</translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>保存…</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>gui/gates/tile.py, gui/training/panel.py</extracomment>
        <translation>更多</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Preset</source>
        <extracomment>gui/training/setup_form.py</extracomment>
        <translation>预设</translation>
    </message>
    <message>
        <source>The same seed gives the same model</source>
        <extracomment>gui/training/setup_form.py</extracomment>
        <translation>随机种子相同，训练出的模型就相同</translation>
    </message>
    <message>
        <source>Back to the preset</source>
        <extracomment>gui/training/setup_form.py</extracomment>
        <translation>恢复预设</translation>
    </message>
    <message>
        <source>The plate, read by this model</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation>用此模型识别当前车牌</translation>
    </message>
    <message>
        <source>Marked against the number above. The bar is the confidence, and a dash means “not taught”.</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation>对错以上方的车牌号为准。横条表示置信度，短横线表示“未学过”。</translation>
    </message>
    <message>
        <source>{right} of {count} right, {unknown} not taught</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation>认对 {right}/{count}，另有 {unknown} 个未学过</translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation>认对 {right}/{count}</translation>
    </message>
    <message>
        <source>Save the model…</source>
        <extracomment>gui/training/results.py, gui/widgets/teach_dialog.py</extracomment>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Read plates with this model</source>
        <extracomment>gui/training/results.py</extracomment>
        <translation>用此模型识别车牌</translation>
    </message>
    <message>
        <source>Export the curve…</source>
        <extracomment>gui/training/results.py</extracomment>
        <translation>导出曲线…</translation>
    </message>
    <message>
        <source>Save the model</source>
        <extracomment>gui/training/results.py, gui/widgets/teach_dialog.py</extracomment>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>The model could not be kept ({error}). Save it yourself.</source>
        <extracomment>gui/training/results.py</extracomment>
        <translation>模型未能自动保存（{error}），请手动保存。</translation>
    </message>
    <message>
        <source>{objection} To keep it anyway, press Enter again.</source>
        <extracomment>gui/widgets/number_field.py</extracomment>
        <translation>{objection}如仍要保留，请再按一次回车键。</translation>
    </message>
    <message>
        <source>Training error</source>
        <extracomment>training/run.py</extracomment>
        <translation>训练误差</translation>
    </message>
    <message>
        <source>Validation error</source>
        <extracomment>training/run.py</extracomment>
        <translation>验证误差</translation>
    </message>
    <message>
        <source>Best error</source>
        <extracomment>training/run.py</extracomment>
        <translation>最优误差</translation>
    </message>
    <message>
        <source>Mean error</source>
        <extracomment>training/run.py</extracomment>
        <translation>平均误差</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <extracomment>training/run.py</extracomment>
        <translation>变异率</translation>
    </message>
    <message>
        <source>Choose a folder of samples…</source>
        <extracomment>gui/widgets/set_chooser.py</extracomment>
        <translation>选择样本文件夹…</translation>
    </message>
    <message>
        <source>Sample set</source>
        <extracomment>gui/evaluate/plates_page.py, gui/widgets/set_chooser.py</extracomment>
        <translation>样本集</translation>
    </message>
    <message>
        <source>Choose a folder of samples</source>
        <extracomment>gui/widgets/set_chooser.py</extracomment>
        <translation>选择样本文件夹</translation>
    </message>
    <message>
        <source>{name}, in ten blocks</source>
        <extracomment>training/sets.py</extracomment>
        <translation>{name}（均分十组）</translation>
    </message>
    <message>
        <source>From {low:g} to {high:g}</source>
        <extracomment>gui/training/settings_form.py</extracomment>
        <translation>范围：{low:g} 至 {high:g}</translation>
    </message>
    <message>
        <source>Choose a method and press Start.</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation>请选择方法，再单击“开始”。</translation>
    </message>
    <message>
        <source>Training could not go on.</source>
        <extracomment>training/run.py</extracomment>
        <translation>训练无法继续。</translation>
    </message>
    <message>
        <source>Stopped before the first step.</source>
        <extracomment>training/run.py</extracomment>
        <translation>尚未开始迭代就已停止。</translation>
    </message>
    <message>
        <source>{step_name} {step:,} of {most:,}</source>
        <extracomment>training/run.py</extracomment>
        <translation>{step_name} {step:,}/{most:,}</translation>
    </message>
    <message>
        <source>Stopped, best kept</source>
        <extracomment>training/run.py</extracomment>
        <translation>已停止，保留最优模型</translation>
    </message>
    <message>
        <source>Training error {error:.3g}</source>
        <extracomment>training/run.py</extracomment>
        <translation>训练误差 {error:.3g}</translation>
    </message>
    <message>
        <source>{share:.1f} % right on {count:,} held-out samples</source>
        <extracomment>training/run.py</extracomment>
        <translation>验证准确率 {share:.1f}%（{count:,} 个样本）</translation>
    </message>
    <message>
        <source>Goal reached</source>
        <extracomment>training/run.py</extracomment>
        <translation>已达目标</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>training/run.py</extracomment>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Show the sample photo</source>
        <extracomment>gui/window.py</extracomment>
        <translation>显示示例照片</translation>
    </message>
    <message>
        <source>Not read yet: {count:,}. Export only what has been read?</source>
        <extracomment>gui/workbench/tab.py</extracomment>
        <translation>还有 {count:,} 项未识别。只导出已识别的部分吗？</translation>
    </message>
    <message>
        <source>Show the stages</source>
        <extracomment>gui/workbench/lessons.py</extracomment>
        <translation>显示识别步骤</translation>
    </message>
    <message>
        <source>Show the training panel</source>
        <extracomment>gui/workbench/lessons.py</extracomment>
        <translation>显示训练面板</translation>
    </message>
    <message>
        <source>Drop photos, folders or videos anywhere in the window.</source>
        <extracomment>gui/workbench/photo_list.py</extracomment>
        <translation>将照片、文件夹或视频
拖到窗口任意位置</translation>
    </message>
    <message>
        <source>On the list “{name}”</source>
        <extracomment>gui/workbench/photo_delegate.py</extracomment>
        <translation>在名单“{name}”中</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation>播放进度</translation>
    </message>
    <message>
        <source>Back five seconds</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation>后退 5 秒</translation>
    </message>
    <message>
        <source>Forward five seconds</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation>前进 5 秒</translation>
    </message>
    <message>
        <source>Check it: press Enter, or type over it.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>请核对：正确按回车，有误直接输入。</translation>
    </message>
    <message>
        <source>reading it crashed, or ran out of memory</source>
        <extracomment>reading/pool.py</extracomment>
        <translation>识别时崩溃或内存不足</translation>
    </message>
    <message>
        <source>the file has been moved or deleted</source>
        <extracomment>records/history.py</extracomment>
        <translation>文件已被移动或删除</translation>
    </message>
    <message>
        <source>the file has changed since it was read</source>
        <extracomment>records/history.py</extracomment>
        <translation>文件在识别之后被改动过</translation>
    </message>
    <message>
        <source>By file name</source>
        <extracomment>labelling/worklist.py</extracomment>
        <translation>按文件名</translation>
    </message>
    <message>
        <source>Grouped by character</source>
        <extracomment>labelling/worklist.py</extracomment>
        <translation>按字符分组</translation>
    </message>
    <message>
        <source>Only noted</source>
        <extracomment>records/access.py</extracomment>
        <translation>仅作备注</translation>
    </message>
    <message>
        <source>May enter</source>
        <extracomment>records/access.py</extracomment>
        <translation>白名单：允许通行</translation>
    </message>
    <message>
        <source>May not enter</source>
        <extracomment>records/access.py</extracomment>
        <translation>黑名单：禁止通行</translation>
    </message>
    <message>
        <source>allowed</source>
        <extracomment>records/access.py</extracomment>
        <translation>放行</translation>
    </message>
    <message>
        <source>denied</source>
        <extracomment>records/access.py</extracomment>
        <translation>禁行</translation>
    </message>
    <message>
        <source>unknown</source>
        <extracomment>records/access.py</extracomment>
        <translation>待核实</translation>
    </message>
    <message>
        <source>{name} (ended {day})</source>
        <extracomment>records/access.py</extracomment>
        <translation>{name}（已于 {day} 到期）</translation>
    </message>
    <message>
        <source>this vehicle was typed in, so it has no picture</source>
        <extracomment>records/history.py</extracomment>
        <translation>这是手工补录的车辆，没有图片</translation>
    </message>
    <message>
        <source>choose with --sheet among the sheets that have numbers: {names}</source>
        <extracomment>records/list_import.py</extracomment>
        <translation>请用 --sheet 选择含车牌号的工作表：{names}</translation>
    </message>
    <message>
        <source>{number} is marked “{word}”, but this list lets vehicles in</source>
        <extracomment>records/list_import.py</extracomment>
        <translation>{number} 标有“{word}”，不能加入白名单</translation>
    </message>
    <message>
        <source>sheet {sheet}, line {line}: {problem}</source>
        <extracomment>records/list_import.py</extracomment>
        <translation>工作表“{sheet}”第 {line} 行：{problem}</translation>
    </message>
    <message>
        <source>line {line}: {problem}</source>
        <extracomment>records/list_import.py</extracomment>
        <translation>第 {line} 行：{problem}</translation>
    </message>
    <message>
        <source>this file has no sheets</source>
        <extracomment>records/list_import.py</extracomment>
        <translation>此文件没有工作表</translation>
    </message>
    <message>
        <source>“{text}” is not a whole plate number</source>
        <extracomment>records/list_import.py</extracomment>
        <translation>“{text}”不是完整的车牌号</translation>
    </message>
    <message>
        <source>in</source>
        <extracomment>records/record.py</extracomment>
        <translation>入场</translation>
    </message>
    <message>
        <source>out</source>
        <extracomment>records/record.py</extracomment>
        <translation>出场</translation>
    </message>
    <message>
        <source>in and out</source>
        <extracomment>records/record.py</extracomment>
        <translation>双向</translation>
    </message>
    <message>
        <source>inside</source>
        <extracomment>records/stays.py</extracomment>
        <translation>在场</translation>
    </message>
    <message>
        <source>overstayed</source>
        <extracomment>records/stays.py</extracomment>
        <translation>超时停留</translation>
    </message>
    <message>
        <source>has left</source>
        <extracomment>records/stays.py</extracomment>
        <translation>已出场</translation>
    </message>
    <message>
        <source>entry missed</source>
        <extracomment>records/stays.py</extracomment>
        <translation>无入场记录</translation>
    </message>
    <message>
        <source>exit missed</source>
        <extracomment>records/stays.py</extracomment>
        <translation>无出场记录</translation>
    </message>
    <message>
        <source>{hours} h {minutes} min</source>
        <extracomment>records/times.py</extracomment>
        <translation>{hours} 小时 {minutes} 分</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <extracomment>records/times.py</extracomment>
        <translation>{minutes} 分钟</translation>
    </message>
    <message>
        <source>this is not a span of hours, such as 22:00-06:00</source>
        <extracomment>records/times.py</extracomment>
        <translation>这不是时段，请写成 22:00-06:00 的形式</translation>
    </message>
    <message>
        <source>the day and the month could be either way round: write 2027-01-31</source>
        <extracomment>records/times.py</extracomment>
        <translation>分不清月和日，请写成 2027-01-31 的形式</translation>
    </message>
    <message>
        <source>this is not a day, such as 2027-01-31</source>
        <extracomment>records/times.py</extracomment>
        <translation>这不是日期，请写成 2027-01-31 的形式</translation>
    </message>
    <message>
        <source>{days:,} d {hours} h</source>
        <extracomment>records/times.py</extracomment>
        <translation>{days:,} 天 {hours} 小时</translation>
    </message>
    <message>
        <source>Nine of each digit, 00.bmp to 89.bmp</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>每个数字九个，00.bmp 至 89.bmp</translation>
    </message>
    <message>
        <source>00.bmp to 89.bmp take nine of each digit, and there are fewer of {digits}</source>
        <extracomment>samples/exports/characters.py</extracomment>
        <translation>00.bmp 至 89.bmp 需要每个数字九个样本，以下数字不足：{digits}</translation>
    </message>
    <message>
        <source>one of the 90 cannot be read: {note}</source>
        <extracomment>samples/exports/characters.py</extracomment>
        <translation>90 个样本中有一个无法读取：{note}</translation>
    </message>
    <message>
        <source>it was drawn on {0:g} × {1:g} pixels, and {file} has {2} × {3}</source>
        <extracomment>samples/foreign/__init__.py</extracomment>
        <translation>它是在 {0:g} × {1:g} 像素的图片上标注的，而 {file} 为 {2} × {3}</translation>
    </message>
    <message>
        <source>some shapes are named neither as a plate nor as a character ({count:,}): {names}</source>
        <extracomment>samples/foreign/__init__.py</extracomment>
        <translation>有 {count:,} 个标注框的名称既不是车牌也不是字符：{names}</translation>
    </message>
    <message>
        <source>it cannot be used: {cause}</source>
        <extracomment>samples/foreign/__init__.py</extracomment>
        <translation>无法使用：{cause}</translation>
    </message>
    <message>
        <source>{file} has other numbers elsewhere, and keeps those</source>
        <extracomment>samples/foreign/__init__.py</extracomment>
        <translation>{file} 在别处已有不同的车牌号，保留原有的</translation>
    </message>
    <message>
        <source>expected a class, and then shares of the picture from 0 to 1</source>
        <extracomment>samples/foreign/yolo.py</extracomment>
        <translation>应为类别，其后是 0 到 1 之间的归一化坐标</translation>
    </message>
    <message>
        <source>the file is damaged ({detail})</source>
        <extracomment>samples/foreign/yolo.py</extracomment>
        <translation>文件已损坏（{detail}）</translation>
    </message>
    <message>
        <source>none of its labels can be used: {first}</source>
        <extracomment>samples/imports.py</extracomment>
        <translation>其中的标注都无法使用：{first}</translation>
    </message>
    <message>
        <source>two files give {first} different plates, and lprgui&apos;s own wins (photos: {count:,})</source>
        <extracomment>samples/labelset.py</extracomment>
        <translation>两个文件给 {first} 标注的车牌不同，以 lprgui 自己的为准（照片：{count:,} 张）</translation>
    </message>
    <message>
        <source>“{cell}” is ambiguous, so write it without the point</source>
        <extracomment>samples/table.py</extracomment>
        <translation>“{cell}”有歧义，请去掉其中的点</translation>
    </message>
    <message>
        <source>not a workbook, nor text in UTF-8 or GBK: save it as “CSV UTF-8”</source>
        <extracomment>tables.py</extracomment>
        <translation>既不是工作簿，也不是 UTF-8 或 GBK 文本：请另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>the workbook has a password, so save a copy without one</source>
        <extracomment>tables.py</extracomment>
        <translation>工作簿设有密码，请另存一份不带密码的副本</translation>
    </message>
    <message>
        <source>not a readable workbook ({detail})</source>
        <extracomment>tables.py</extracomment>
        <translation>不是可读取的工作簿（{detail}）</translation>
    </message>
    <message>
        <source>Search by colour alone, then by edges alone. What else looks like a plate?</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>先只按颜色定位，再只按边缘定位。还有什么看起来像车牌？</translation>
    </message>
    <message>
        <source>Pixels lighter than a threshold become character, and the rest become ground. The BP network paper uses Otsu&apos;s threshold, one for the whole plate. Sauvola&apos;s follows the local light, and so survives shadows.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>比阈值亮的像素归为字符，其余归为背景。BP 网络论文采用 Otsu 法（大津法），整块车牌共用一个阈值。Sauvola 法的阈值随局部亮度变化，所以不怕阴影。</translation>
    </message>
    <message>
        <source>Drag the red line. Then add darkness, and compare the two methods.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>拖动红线看看。再让车牌变暗，比较两种方法。</translation>
    </message>
    <message>
        <source>Drag the red line to the left until the rivets count as text. What happens to the readings?</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>向左拖动红线，直到铆钉被当成文字。识别结果有什么变化？</translation>
    </message>
    <message>
        <source>Click a character and go through the rounds. Then add noise, and watch it grow into branches.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>单击一个字符，逐次查看迭代过程。再加入噪声，看它怎样长出毛刺。</translation>
    </message>
    <message>
        <source>The plate is cut into characters. The BP network paper cuts at the standard&apos;s fixed positions, and describes three other ways: cut at the projection&apos;s valleys, slide the whole layout to its best fit, or gather connected pieces around the expected centres.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>这一步把车牌切成单个字符。BP 网络论文按国家标准规定的固定位置分割，还介绍了另外三种方法：在投影的波谷处切开；滑动整个版式模板，找到最吻合的位置；把连通域聚到预期的字符中心。</translation>
    </message>
    <message>
        <source>Click a method to use it. Then add slant until the valleys fill. Which method fails first?</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>单击一种方法即可选用。再加大倾斜，直到波谷被填平。哪种方法最先失效？</translation>
    </message>
    <message>
        <source>A classifier sees numbers, so each character is centred, scaled and measured. The BP network paper counts white pixels, the RBF and genetic papers take a grid, and the SVM paper takes HOG, the edges&apos; directions in each small cell. The built-in models take signed HOG, which also knows on which side the ink lies.</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>分类器只认数值，所以每个字符都要先居中、缩放，再提取特征。BP 网络论文统计白色像素数，径向基（RBF）和遗传算法两篇论文直接用像素网格，SVM 论文用 HOG，即每个小单元内的边缘方向。内置模型用的是有符号 HOG，它还能区分笔画在边缘的哪一侧。</translation>
    </message>
    <message>
        <source>Click two characters that look alike. Which of the numbers tell them apart?</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>单击两个形近的字符。哪些数值能把它们区分开？</translation>
    </message>
    <message>
        <source>Add blur or noise, a little at a time. Which method breaks first, and on which character?</source>
        <extracomment>teaching/catalogue.py</extracomment>
        <translation>一点点加入模糊或噪声。哪种方法最先出错？错在哪个字符上？</translation>
    </message>
    <message>
        <source>Yours + built-in</source>
        <extracomment>teaching/lesson.py</extracomment>
        <translation>我的 + 内置</translation>
    </message>
    <message>
        <source>Damage added: noise {noise:.0%}, blur {blur:.0%}, slant {slant:.0%}, darkness {darkness:.0%}.</source>
        <extracomment>teaching/pages.py</extracomment>
        <translation>已加干扰：噪声 {noise:.0%}，模糊 {blur:.0%}，倾斜 {slant:.0%}，变暗 {darkness:.0%}。</translation>
    </message>
    <message>
        <source>The number is not certain</source>
        <extracomment>teaching/pictures/classifying.py</extracomment>
        <translation>车牌号尚不确定</translation>
    </message>
    <message>
        <source>Where this map is strongest. What do these have in common?</source>
        <extracomment>teaching/pictures/deep/layers.py</extracomment>
        <translation>这张特征图响应最强的几处。它们有什么共同点？</translation>
    </message>
    <message>
        <source>8 zones, 2 rows, 2 columns and the total</source>
        <extracomment>teaching/pictures/features.py</extracomment>
        <translation>8 个区域、2 行、2 列及总数</translation>
    </message>
    <message>
        <source>Input: the photo</source>
        <extracomment>teaching/pictures/locating.py</extracomment>
        <translation>输入：照片</translation>
    </message>
    <message>
        <source>Rejected: {count}</source>
        <extracomment>teaching/pictures/locating.py</extracomment>
        <translation>排除 {count} 个</translation>
    </message>
    <message>
        <source>Kept: {count}</source>
        <extracomment>teaching/pictures/locating.py</extracomment>
        <translation>保留 {count} 个</translation>
    </message>
    <message>
        <source>Red line: a row through 7 characters has {count} or more</source>
        <extracomment>teaching/pictures/preparing.py</extracomment>
        <translation>红线：穿过 7 个字符的行至少跳变 {count} 次</translation>
    </message>
    <message>
        <source>Left: the projection, white pixels in each column. Its valleys are the gaps between characters.</source>
        <extracomment>teaching/pictures/segmenting.py</extracomment>
        <translation>左图是垂直投影，即每列的白色像素数，波谷就是字间空隙。</translation>
    </message>
    <message>
        <source>Sauvola&apos;s method here keeps grey edges, which saves faint strokes.</source>
        <extracomment>teaching/pictures/segmenting.py</extracomment>
        <translation>这里的 Sauvola 法保留了灰色边缘，较淡的笔画不会丢失。</translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <extracomment>learning/bp.py</extracomment>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <extracomment>learning/bp.py, learning/svm.py</extracomment>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Share of the copies that are worn as well as leaning</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation>增强样本中加磨损的比例</translation>
    </message>
    <message>
        <source>Share misread</source>
        <extracomment>learning/classifier.py, learning/svm.py</extracomment>
        <translation>误识率</translation>
    </message>
    <message>
        <source>Squared error</source>
        <extracomment>learning/genetic.py, learning/rbf.py</extracomment>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Thirteen points, as shares of the ink</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation>十三点特征（按笔画占比）</translation>
    </message>
    <message>
        <source>Signed HOG and pixels</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation>有符号 HOG 加像素</translation>
    </message>
    <message>
        <source>New centre beyond (share of the usual distance)</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>新建中心的距离阈值（相对值）</translation>
    </message>
    <message>
        <source>Most centres</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>中心数上限</translation>
    </message>
    <message>
        <source>Winner&apos;s rate</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>获胜中心的学习率</translation>
    </message>
    <message>
        <source>Rival&apos;s penalty</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>次胜中心的惩罚率</translation>
    </message>
    <message>
        <source>Nearest samples that set a width</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>确定宽度的近邻样本数</translation>
    </message>
    <message>
        <source>Widths multiplied by</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>宽度倍数</translation>
    </message>
    <message>
        <source>Output weights</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>输出层权值</translation>
    </message>
    <message>
        <source>Epochs of the delta rule</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>Delta 规则的训练轮数</translation>
    </message>
    <message>
        <source>Learning rate of the delta rule</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>Delta 规则的学习率</translation>
    </message>
    <message>
        <source>Centres</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation>径向基中心</translation>
    </message>
    <message>
        <source>must be a whole number from {low} to {high}</source>
        <extracomment>learning/settings.py</extracomment>
        <translation>必须是 {low} 至 {high} 的整数</translation>
    </message>
    <message>
        <source>must be from {low} to {high}</source>
        <extracomment>learning/settings.py</extracomment>
        <translation>必须在 {low} 至 {high} 之间</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <extracomment>learning/settings.py</extracomment>
        <translation>必须是 true 或 false</translation>
    </message>
    <message>
        <source>must be one of {choices}</source>
        <extracomment>learning/settings.py</extracomment>
        <translation>必须是以下之一：{choices}</translation>
    </message>
    <message>
        <source>this method&apos;s settings are {names}</source>
        <extracomment>learning/settings.py</extracomment>
        <translation>此方法的参数有：{names}</translation>
    </message>
    <message>
        <source>Searching for C and γ</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>搜索 C 和 γ</translation>
    </message>
    <message>
        <source>Improved grey wolves (IGWO)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>改进灰狼优化（IGWO）</translation>
    </message>
    <message>
        <source>Grey wolves (GWO)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>灰狼优化（GWO）</translation>
    </message>
    <message>
        <source>Particle swarm (PSO)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>粒子群优化（PSO）</translation>
    </message>
    <message>
        <source>Genetic algorithm (GA)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>遗传算法（GA）</translation>
    </message>
    <message>
        <source>No search</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>不寻优</translation>
    </message>
    <message>
        <source>Grey-wolf SVM</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>灰狼优化 SVM</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation>迭代</translation>
    </message>
    <message>
        <source>there are no pictures here</source>
        <extracomment>cli/commands/classify.py</extracomment>
        <translation>这里没有图片</translation>
    </message>
    <message>
        <source>the picture is blank</source>
        <extracomment>cli/commands/classify.py</extracomment>
        <translation>图片是空白的</translation>
    </message>
    <message>
        <source>no plate has been confirmed or corrected</source>
        <extracomment>cli/commands/evaluate.py</extracomment>
        <translation>还没有确认或更正过的车牌</translation>
    </message>
    <message>
        <source>the deep engine takes one site model, and no classifier</source>
        <extracomment>engines/spec.py</extracomment>
        <translation>深度学习引擎只接受一个现场模型，不接受分类器</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <extracomment>errors.py</extracomment>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>it is open in another program, or protected, so the new file was saved as {name}</source>
        <extracomment>files.py</extracomment>
        <translation>该文件正被其他程序占用或受到保护，新文件已另存为 {name}</translation>
    </message>
    <message>
        <source>Tables</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation>表格</translation>
    </message>
    <message>
        <source>Keep my label</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>保留我的标签</translation>
    </message>
    <message>
        <source>Change it anyway</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>仍然更改</translation>
    </message>
    <message>
        <source>Change it anyway (Ctrl+Enter)</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation>仍然更改 (Ctrl+回车)</translation>
    </message>
    <message>
        <source>There is no number. To label the plate as unreadable, press Enter again.</source>
        <extracomment>gui/label/number_entry.py</extracomment>
        <translation>车牌号为空。如要标注为无法辨认，请再按一次回车。</translation>
    </message>
    <message>
        <source>Turn the plate</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation>旋转车牌</translation>
    </message>
    <message>
        <source>Some numbers break the rules ({count:,}). {first}</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>有 {count:,} 个车牌号不符合规则。{first}</translation>
    </message>
    <message>
        <source>Import anyway</source>
        <extracomment>gui/label/set_jobs.py</extracomment>
        <translation>仍然导入</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>…and {count:,} more</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation>……另有 {count:,} 项</translation>
    </message>
    <message>
        <source>What to show</source>
        <extracomment>gui/stages/board.py</extracomment>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Which look</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>第几次查看</translation>
    </message>
    <message>
        <source>As the engine chose</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>沿用引擎的选择</translation>
    </message>
    <message>
        <source>Add damage</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>添加干扰</translation>
    </message>
    <message>
        <source>Deep engine&apos;s corners</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>用深度学习引擎的角点</translation>
    </message>
    <message>
        <source>Feature map</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation>特征图</translation>
    </message>
    <message>
        <source>Inside the deep reader</source>
        <extracomment>gui/stages/panel.py, teaching/catalogue.py</extracomment>
        <translation>深度识别网络的内部</translation>
    </message>
    <message>
        <source>Deep reader</source>
        <extracomment>gui/stages/panel.py, teaching/catalogue.py</extracomment>
        <translation>深度网络</translation>
    </message>
    <message>
        <source>One character</source>
        <extracomment>gui/stages/panel.py, gui/workbench/reading_panel.py, teaching/catalogue.py</extracomment>
        <translation>单个字符</translation>
    </message>
    <message>
        <source>Uncover</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>擦除遮盖</translation>
    </message>
    <message>
        <source>Reset</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>重置</translation>
    </message>
    <message>
        <source>Clear the pad</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>清空画板</translation>
    </message>
    <message>
        <source>Open a picture…</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation>打开图片…</translation>
    </message>
    <message>
        <source>Passes by hour</source>
        <extracomment>gui/widgets/hour_chart.py</extracomment>
        <translation>分时过车量</translation>
    </message>
    <message>
        <source>Role</source>
        <extracomment>gui/history/import_dialog.py, gui/widgets/list_dialog.py</extracomment>
        <translation>通行权限</translation>
    </message>
    <message>
        <source>Add to a list…</source>
        <extracomment>gui/history/tab.py, gui/widgets/list_dialog.py, gui/workbench/review.py</extracomment>
        <translation>加入名单…</translation>
    </message>
    <message>
        <source>Choose a list, or name a new one</source>
        <extracomment>gui/widgets/list_dialog.py</extracomment>
        <translation>选择名单，或输入新名单的名称</translation>
    </message>
    <message>
        <source>Valid until</source>
        <extracomment>gui/history/list_model.py, gui/history/lists_panel.py, gui/widgets/list_dialog.py</extracomment>
        <translation>有效期至</translation>
    </message>
    <message>
        <source>The last day on the list, such as 2027-01-31. Leave it empty for no end.</source>
        <extracomment>gui/widgets/list_dialog.py</extracomment>
        <translation>有效期的最后一天，如 2027-01-31。留空表示长期有效。</translation>
    </message>
    <message>
        <source>Add to a list</source>
        <extracomment>gui/widgets/list_dialog.py</extracomment>
        <translation>加入名单</translation>
    </message>
    <message>
        <source>Such as 2027-01-31; empty for no end</source>
        <extracomment>gui/widgets/list_dialog.py</extracomment>
        <translation>如 2027-01-31；留空表示长期有效</translation>
    </message>
    <message>
        <source>Type in a vehicle</source>
        <extracomment>gui/widgets/vehicle_dialog.py</extracomment>
        <translation>补录车辆</translation>
    </message>
    <message>
        <source>Gate</source>
        <extracomment>gui/gates/dialogs.py, gui/history/model.py, gui/history/stays_panel.py, gui/widgets/vehicle_dialog.py, records/export.py</extracomment>
        <translation>出入口</translation>
    </message>
    <message>
        <source>Direction</source>
        <extracomment>gui/gates/gate_dialog.py, gui/widgets/vehicle_dialog.py, records/export.py</extracomment>
        <translation>方向</translation>
    </message>
    <message>
        <source>Type in a plate</source>
        <extracomment>gui/widgets/vehicle_dialog.py</extracomment>
        <translation>补录车牌</translation>
    </message>
    <message>
        <source>it cannot be after {limit}</source>
        <extracomment>gui/widgets/vehicle_dialog.py</extracomment>
        <translation>不能晚于 {limit}</translation>
    </message>
    <message>
        <source>it cannot be before {limit}</source>
        <extracomment>gui/widgets/vehicle_dialog.py</extracomment>
        <translation>不能早于 {limit}</translation>
    </message>
    <message>
        <source>add one in the Gates tab first</source>
        <extracomment>gui/widgets/vehicle_dialog.py</extracomment>
        <translation>请先添加出入口</translation>
    </message>
    <message>
        <source>Choose “One character” in the Stages menu to see every model&apos;s answer.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>在“步骤”菜单中选择“单个字符”，可查看各个模型的答案。</translation>
    </message>
    <message>
        <source>One character: {text}</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation>单个字符：{text}</translation>
    </message>
    <message>
        <source>the picture is over the limit of {limit:,} pixels</source>
        <extracomment>imaging/load.py</extracomment>
        <translation>图片超过 {limit:,} 像素的上限</translation>
    </message>
    <message>
        <source>Another window changed {names} first, so your change there was not made.</source>
        <extracomment>labelling/editor.py</extracomment>
        <translation>另一个窗口先修改了 {names}，因此你在那里的修改没有生效。</translation>
    </message>
    <message>
        <source>The number in {file} would be {number}. {objection}</source>
        <extracomment>labelling/plates.py</extracomment>
        <translation>{file} 中的车牌号将变为 {number}。{objection}</translation>
    </message>
    <message>
        <source>a Python file is trained in the window, or by lprgui compare</source>
        <extracomment>learning/methods.py</extracomment>
        <translation>Python 文件须在窗口中或用 lprgui compare 训练</translation>
    </message>
    <message>
        <source>the methods are {names}</source>
        <extracomment>learning/methods.py</extracomment>
        <translation>可用的方法有 {names}</translation>
    </message>
    <message>
        <source>seed {seed}</source>
        <extracomment>learning/methods.py</extracomment>
        <translation>种子 {seed}</translation>
    </message>
    <message>
        <source>a model file holds no code, so it cannot hold what a Python file has learnt</source>
        <extracomment>learning/model_file.py</extracomment>
        <translation>模型文件不含代码，因此无法保存 Python 文件学到的内容</translation>
    </message>
    <message>
        <source>only the deep engine takes a site model</source>
        <extracomment>learning/model_file.py</extracomment>
        <translation>只有深度学习引擎才能使用现场模型</translation>
    </message>
    <message>
        <source>this lprgui has no method “{method}”</source>
        <extracomment>learning/model_file.py</extracomment>
        <translation>此 lprgui 中没有“{method}”这种方法</translation>
    </message>
    <message>
        <source>Fitting the estimator</source>
        <extracomment>learning/student.py</extracomment>
        <translation>正在拟合估计器</translation>
    </message>
    <message>
        <source>Features, if the file defines none</source>
        <extracomment>learning/student.py</extracomment>
        <translation>特征（文件未定义时）</translation>
    </message>
    <message>
        <source>line {line}: `features` must return as many finite numbers for every picture, up to {limit:,}</source>
        <extracomment>learning/student.py</extracomment>
        <translation>第 {line} 行：`features` 须对每张图片返回同样多的有限数值，最多 {limit:,} 个</translation>
    </message>
    <message>
        <source>line {line}: {kind}: {detail}</source>
        <extracomment>learning/student.py</extracomment>
        <translation>第 {line} 行：{kind}：{detail}</translation>
    </message>
    <message>
        <source>it must set `classifier` to an estimator, as in `classifier = SVC()`</source>
        <extracomment>learning/student.py</extracomment>
        <translation>文件须把 `classifier` 设为一个估计器，例如 `classifier = SVC()`</translation>
    </message>
    <message>
        <source>The file&apos;s own features</source>
        <extracomment>learning/student.py</extracomment>
        <translation>文件自定义的特征</translation>
    </message>
    <message>
        <source>`predict` must answer with the labels that `fit` was given</source>
        <extracomment>learning/student.py</extracomment>
        <translation>`predict` 的结果须是传给 `fit` 的标签</translation>
    </message>
    <message>
        <source>Principal components (0 for all features)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>主成分数（0 为不降维）</translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>寻优算法</translation>
    </message>
    <message>
        <source>Wolves, particles or individuals</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>种群规模（狼、粒子或个体）</translation>
    </message>
    <message>
        <source>Most samples that a candidate is fitted to</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>每个候选解的样本上限</translation>
    </message>
    <message>
        <source>Candidates are judged by</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>候选解的评价指标</translation>
    </message>
    <message>
        <source>Search the logarithms of C and γ</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>在对数尺度上搜索 C 和 γ</translation>
    </message>
    <message>
        <source>C without a search</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>不寻优时的 C</translation>
    </message>
    <message>
        <source>γ without a search (0 to suit the samples)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation>不寻优时的 γ（0 为自动）</translation>
    </message>
    <message>
        <source>Averaging the templates</source>
        <extracomment>learning/template.py</extracomment>
        <translation>计算平均模板</translation>
    </message>
    <message>
        <source>Template matching</source>
        <extracomment>learning/template.py</extracomment>
        <translation>模板匹配</translation>
    </message>
    <message>
        <source>Templates per class</source>
        <extracomment>learning/template.py</extracomment>
        <translation>每类模板数</translation>
    </message>
    <message>
        <source>Templates</source>
        <extracomment>learning/template.py</extracomment>
        <translation>模板</translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>蓝牌</translation>
    </message>
    <message>
        <source>yellow</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>黄牌</translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>绿牌</translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>白牌</translation>
    </message>
    <message>
        <source>black</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>黑牌</translation>
    </message>
    <message>
        <source>small vehicle</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>小型汽车</translation>
    </message>
    <message>
        <source>large vehicle</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>大型汽车</translation>
    </message>
    <message>
        <source>motorcycle</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>摩托车</translation>
    </message>
    <message>
        <source>learner</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>教练车</translation>
    </message>
    <message>
        <source>trailer</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>挂车</translation>
    </message>
    <message>
        <source>new-energy vehicle</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>小型新能源汽车</translation>
    </message>
    <message>
        <source>large new-energy vehicle</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>大型新能源汽车</translation>
    </message>
    <message>
        <source>police</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>警车</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>香港入出境车</translation>
    </message>
    <message>
        <source>Macau</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>澳门入出境车</translation>
    </message>
    <message>
        <source>embassy</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>使馆汽车</translation>
    </message>
    <message>
        <source>consulate</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>领馆汽车</translation>
    </message>
    <message>
        <source>foreign-owned</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>外籍汽车</translation>
    </message>
    <message>
        <source>armed police</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>武警车辆</translation>
    </message>
    <message>
        <source>military</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>军车</translation>
    </message>
    <message>
        <source>emergency rescue</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>应急救援车</translation>
    </message>
    <message>
        <source>airport</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>民航车</translation>
    </message>
    <message>
        <source>tractor</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation>拖拉机</translation>
    </message>
    <message>
        <source>No known kind of plate has a number like this.</source>
        <extracomment>plates/rules.py</extracomment>
        <translation>这个号码不符合任何已知的号牌类型。</translation>
    </message>
    <message>
        <source>A character is cut off or hidden.</source>
        <extracomment>plates/rules.py</extracomment>
        <translation>有字符被截断或遮挡。</translation>
    </message>
    <message>
        <source>A green plate has 8 characters.</source>
        <extracomment>plates/rules.py</extracomment>
        <translation>绿牌的车牌号有 8 位。</translation>
    </message>
    <message>
        <source>A serial has the digit 0, never the letter O.</source>
        <extracomment>plates/rules.py</extracomment>
        <translation>序号中只用数字 0，不用字母 O。</translation>
    </message>
    <message>
        <source>A number has 7 or 8 characters, and this has {count}.</source>
        <extracomment>plates/rules.py</extracomment>
        <translation>车牌号应为 7 位或 8 位，现在是 {count} 位。</translation>
    </message>
    <message>
        <source>this database is not a history of plates</source>
        <extracomment>records/database.py</extracomment>
        <translation>此数据库不是过车记录</translation>
    </message>
    <message>
        <source>this history comes from a newer version of lprgui</source>
        <extracomment>records/database.py</extracomment>
        <translation>此过车记录来自更新版本的 lprgui</translation>
    </message>
    <message>
        <source>the history cannot be used ({detail})</source>
        <extracomment>records/database.py</extracomment>
        <translation>无法使用过车记录（{detail}）</translation>
    </message>
    <message>
        <source>Near a list</source>
        <extracomment>records/export.py</extracomment>
        <translation>近似匹配</translation>
    </message>
    <message>
        <source>Engine&apos;s reading</source>
        <extracomment>records/export.py</extracomment>
        <translation>引擎原识别结果</translation>
    </message>
    <message>
        <source>First seen (s)</source>
        <extracomment>records/export.py</extracomment>
        <translation>首次出现（秒）</translation>
    </message>
    <message>
        <source>Last seen (s)</source>
        <extracomment>records/export.py</extracomment>
        <translation>最后出现（秒）</translation>
    </message>
    <message>
        <source>the name must end in .xlsx, .csv or .jsonl</source>
        <extracomment>records/export.py</extracomment>
        <translation>文件名必须以 .xlsx、.csv 或 .jsonl 结尾</translation>
    </message>
    <message>
        <source>the set has plates but no characters, so cut the plates first: in the Label tab, or with convert --cut</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation>样本集中只有车牌，没有字符，请先在“标注”页或用 convert --cut 分割字符</translation>
    </message>
    <message>
        <source>There are too few different plates to set any aside for validation.</source>
        <extracomment>samples/exports/plates.py</extracomment>
        <translation>不同的车牌太少，无法划分出验证集。</translation>
    </message>
    <message>
        <source>XLSX is limited to {limit:,} records: export fewer, or use CSV</source>
        <extracomment>records/export.py</extracomment>
        <translation>XLSX 最多导出 {limit:,} 条记录，请减少数量或改用 CSV</translation>
    </message>
    <message>
        <source>no column holds whole plate numbers, such as 京N3K579, in UTF-8 or GBK</source>
        <extracomment>records/list_import.py</extracomment>
        <translation>没有哪一列是完整的车牌号（如 京N3K579，编码须为 UTF-8 或 GBK）</translation>
    </message>
    <message>
        <source>the Chinese characters were lost when this file was saved: save it as XLSX or “CSV UTF-8”</source>
        <extracomment>records/list_import.py</extracomment>
        <translation>此文件保存时丢失了汉字，请另存为 XLSX 或“CSV UTF-8”</translation>
    </message>
    <message>
        <source>there is no list of this name</source>
        <extracomment>records/lists.py</extracomment>
        <translation>没有这个名称的名单</translation>
    </message>
    <message>
        <source>a list needs a name</source>
        <extracomment>records/lists.py</extracomment>
        <translation>名单名称不能为空</translation>
    </message>
    <message>
        <source>this is not a whole plate number, such as 京N3K579</source>
        <extracomment>records/lists.py</extracomment>
        <translation>这不是完整的车牌号（如 京N3K579）</translation>
    </message>
    <message>
        <source>near {name} ({number})</source>
        <extracomment>records/access.py</extracomment>
        <translation>近似匹配：{name}（{number}）</translation>
    </message>
    <message>
        <source>this number is on the list already</source>
        <extracomment>records/lists.py</extracomment>
        <translation>此车牌号已在名单中</translation>
    </message>
    <message>
        <source>another list has this name</source>
        <extracomment>records/lists.py</extracomment>
        <translation>已有同名的名单</translation>
    </message>
    <message>
        <source>read</source>
        <extracomment>records/record.py</extracomment>
        <translation>已识别</translation>
    </message>
    <message>
        <source>to review</source>
        <extracomment>gates/overview.py, records/record.py</extracomment>
        <translation>待复核</translation>
    </message>
    <message>
        <source>confirmed</source>
        <extracomment>records/record.py</extracomment>
        <translation>已确认</translation>
    </message>
    <message>
        <source>corrected</source>
        <extracomment>records/record.py</extracomment>
        <translation>已更正</translation>
    </message>
    <message>
        <source>not a plate</source>
        <extracomment>records/record.py</extracomment>
        <translation>不是车牌</translation>
    </message>
    <message>
        <source>this is too long to be part of a number</source>
        <extracomment>records/search.py</extracomment>
        <translation>内容太长，不可能是车牌号的一部分</translation>
    </message>
    <message>
        <source>The last digit of each name was taken as its label. If the files come in ten equal blocks instead, choose the numbering “blocks”.</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation>已将文件名的末位数字作为标签。如果文件其实是按顺序均分为十组的，请改选“均分十组”。</translation>
    </message>
    <message>
        <source>nothing is labelled: name the files like 00.bmp, give each label a sub-folder, or use the Label tab</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation>没有任何标注：请按 00.bmp 的方式命名文件，或为每种标签建一个子文件夹，或使用“标注”页</translation>
    </message>
    <message>
        <source>The labels come from the order of the names: ten equal blocks, from 0 to 9.</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation>标签取自文件名的顺序：均分十组，依次为 0 至 9。</translation>
    </message>
    <message>
        <source>Skipped, with no label ({count}): {names}</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation>已跳过 {count} 个没有标签的文件：{names}</translation>
    </message>
    <message>
        <source>Skipped, not pictures ({count}): {names}</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation>已跳过 {count} 个非图片文件：{names}</translation>
    </message>
    <message>
        <source>Labelled, but no longer in the folder ({count}): {names}</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation>有 {count} 个已标注的文件不在文件夹中了：{names}</translation>
    </message>
    <message>
        <source>Classes with no samples ({count}): {names}</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation>有 {count} 个类别没有样本：{names}</translation>
    </message>
    <message>
        <source>no character is labelled yet</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation>还没有标注任何字符</translation>
    </message>
    <message>
        <source>its sub-folders ({names}) are not named by one character each, so choose one of them</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation>其子文件夹（{names}）不是以单个字符命名的，请选择其中一个</translation>
    </message>
    <message>
        <source>Skipped {problem}</source>
        <extracomment>samples/dataset.py, samples/exports/snapshot.py, training/plate_sets.py</extracomment>
        <translation>已跳过 {problem}</translation>
    </message>
    <message>
        <source>a plate needs one cut for each character</source>
        <extracomment>samples/annotations.py</extracomment>
        <translation>车牌的每个字符都需要一个字符框</translation>
    </message>
    <message>
        <source>a plate needs four corners</source>
        <extracomment>samples/annotations.py, samples/foreign/paddle.py</extracomment>
        <translation>车牌需要四个角点</translation>
    </message>
    <message>
        <source>expected an object with “{name}”</source>
        <extracomment>samples/annotations.py</extracomment>
        <translation>此处应为含有“{name}”的对象</translation>
    </message>
    <message>
        <source>“{name}” has the wrong kind of value</source>
        <extracomment>samples/annotations.py</extracomment>
        <translation>“{name}”的值类型不对</translation>
    </message>
    <message>
        <source>a position needs {count} numbers, in pixels</source>
        <extracomment>samples/annotations.py</extracomment>
        <translation>位置需要 {count} 个数值（单位为像素）</translation>
    </message>
    <message>
        <source>a label is one character, not “{label}”</source>
        <extracomment>samples/annotations.py</extracomment>
        <translation>标签只能是一个字符，不能是“{label}”</translation>
    </message>
    <message>
        <source>Digits named 00.bmp</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>数字：按 00.bmp 命名</translation>
    </message>
    <message>
        <source>A folder for each label</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>每种标签一个文件夹</translation>
    </message>
    <message>
        <source>EasyPR folders</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>EasyPR 文件夹</translation>
    </message>
    <message>
        <source>Characters as CSV</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>字符：CSV</translation>
    </message>
    <message>
        <source>Plates as CSV</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>车牌：CSV</translation>
    </message>
    <message>
        <source>Plates as labels.jsonl</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>车牌：labels.jsonl</translation>
    </message>
    <message>
        <source>Plates for YOLO</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>车牌：YOLO 格式</translation>
    </message>
    <message>
        <source>Plates for PaddleOCR</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>车牌：PaddleOCR 格式</translation>
    </message>
    <message>
        <source>no plate is confirmed yet</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>还没有已确认的车牌</translation>
    </message>
    <message>
        <source>an export never replaces a label file</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>导出不能覆盖标注文件</translation>
    </message>
    <message>
        <source>the file exists already</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>the folder is not empty, so choose a new one</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>文件夹不是空的，请选择一个新文件夹</translation>
    </message>
    <message>
        <source>it lies inside the set, which would then hold every picture twice</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>该位置在样本集内部，会使每张图片重复出现</translation>
    </message>
    <message>
        <source>the name must end in {suffix}</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation>文件名必须以 {suffix} 结尾</translation>
    </message>
    <message>
        <source>Names like 00.bmp hold only digits, not {labels} (samples: {count}).</source>
        <extracomment>samples/exports/characters.py</extracomment>
        <translation>00.bmp 这类文件名只能表示数字，不能表示 {labels}（共 {count} 个样本）。</translation>
    </message>
    <message>
        <source>EasyPR has no class for {labels} (samples: {count}).</source>
        <extracomment>samples/exports/characters.py</extracomment>
        <translation>EasyPR 没有 {labels} 这些类别（共 {count} 个样本）。</translation>
    </message>
    <message>
        <source>YOLO needs corners, and some photos have a number without them (photos: {count}).</source>
        <extracomment>samples/exports/plates.py</extracomment>
        <translation>YOLO 需要角点，但有 {count} 张照片只有车牌号，没有角点。</translation>
    </message>
    <message>
        <source>“{name}” may be {first} or {second}, so give its whole path</source>
        <extracomment>samples/matching.py</extracomment>
        <translation>“{name}”可能是 {first}，也可能是 {second}，请写出完整路径</translation>
    </message>
    <message>
        <source>it holds no labels</source>
        <extracomment>samples/imports.py</extracomment>
        <translation>其中没有标注</translation>
    </message>
    <message>
        <source>the file&apos;s name is missing</source>
        <extracomment>samples/matching.py</extracomment>
        <translation>缺少文件名</translation>
    </message>
    <message>
        <source>lines {first} and {second} give {name} different labels</source>
        <extracomment>samples/imports.py</extracomment>
        <translation>第 {first} 行和第 {second} 行给 {name} 的标注不一致</translation>
    </message>
    <message>
        <source>“{name}” is not in the folder</source>
        <extracomment>samples/matching.py</extracomment>
        <translation>文件夹中没有“{name}”</translation>
    </message>
    <message>
        <source>“{name}” is not a character that was cut here</source>
        <extracomment>samples/imports.py</extracomment>
        <translation>“{name}”不是在这里分割出的字符</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <extracomment>samples/foreign/__init__.py, samples/imports.py</extracomment>
        <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>not a label file of lprgui</source>
        <extracomment>samples/journal.py</extracomment>
        <translation>不是 lprgui 的标注文件</translation>
    </message>
    <message>
        <source>a newer lprgui wrote these labels, so update to open them</source>
        <extracomment>samples/journal.py</extracomment>
        <translation>这些标注由更新版本的 lprgui 保存，请升级后再打开</translation>
    </message>
    <message>
        <source>expected an object</source>
        <extracomment>samples/journal.py</extracomment>
        <translation>此处应为对象</translation>
    </message>
    <message>
        <source>another program is writing to it</source>
        <extracomment>samples/journal.py</extracomment>
        <translation>另一个程序正在写入此文件</translation>
    </message>
    <message>
        <source>line {line} is damaged ({detail})</source>
        <extracomment>samples/journal.py</extracomment>
        <translation>第 {line} 行已损坏（{detail}）</translation>
    </message>
    <message>
        <source>each line needs “file” and “plates”</source>
        <extracomment>samples/jsonl.py</extracomment>
        <translation>每一行都需要“file”和“plates”</translation>
    </message>
    <message>
        <source>the text is not UTF-8, so save it as UTF-8</source>
        <extracomment>samples/jsonl.py</extracomment>
        <translation>文本不是 UTF-8 编码，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>an earlier line gives {file} other labels</source>
        <extracomment>samples/jsonl.py</extracomment>
        <translation>前面已有一行给 {file} 作了不同的标注</translation>
    </message>
    <message>
        <source>this is an archive, so unpack it and choose its folder</source>
        <extracomment>samples/labelset.py</extracomment>
        <translation>这是压缩包，请先解压，再选择其中的文件夹</translation>
    </message>
    <message>
        <source>the folder is over the limit of {limit:,} files</source>
        <extracomment>samples/listing.py</extracomment>
        <translation>文件夹超过了 {limit:,} 个文件的上限</translation>
    </message>
    <message>
        <source>The last digit of each name is the label</source>
        <extracomment>samples/names.py</extracomment>
        <translation>文件名的末位数字就是标签</translation>
    </message>
    <message>
        <source>The files come in ten equal blocks, from 0 to 9</source>
        <extracomment>samples/names.py</extracomment>
        <translation>文件均分十组，依次为 0 至 9</translation>
    </message>
    <message>
        <source>the names from {first} to {last} do not make ten equal blocks</source>
        <extracomment>samples/names.py</extracomment>
        <translation>从 {first} 到 {last} 的文件无法均分为十组</translation>
    </message>
    <message>
        <source>“{text}” is not a plate number</source>
        <extracomment>samples/names.py</extracomment>
        <translation>“{text}”不是车牌号</translation>
    </message>
    <message>
        <source>the table needs a column headed “file”, and one headed “label” or “plate”</source>
        <extracomment>samples/table.py</extracomment>
        <translation>表格需要一列标题为“file”，另一列标题为“label”或“plate”</translation>
    </message>
    <message>
        <source>a plate has 1 or 2 rows</source>
        <extracomment>samples/table.py</extracomment>
        <translation>车牌只能是 1 行或 2 行</translation>
    </message>
    <message>
        <source>“{label}” is neither one character nor a plate number</source>
        <extracomment>samples/table.py</extracomment>
        <translation>“{label}”既不是单个字符，也不是车牌号</translation>
    </message>
    <message>
        <source>{column} is empty</source>
        <extracomment>samples/table.py</extracomment>
        <translation>{column} 为空</translation>
    </message>
    <message>
        <source>“{cell}” is ambiguous, so write it without the comma</source>
        <extracomment>samples/table.py</extracomment>
        <translation>“{cell}”有歧义，请去掉逗号</translation>
    </message>
    <message>
        <source>“{cell}” is not a number</source>
        <extracomment>samples/foreign/shapes.py, samples/table.py</extracomment>
        <translation>“{cell}”不是数值</translation>
    </message>
    <message>
        <source>two columns in line {line} have the same meaning</source>
        <extracomment>samples/table.py</extracomment>
        <translation>第 {line} 行有两列含义相同</translation>
    </message>
    <message>
        <source>line {line} is not valid CSV: check its quotation marks ({detail})</source>
        <extracomment>tables.py</extracomment>
        <translation>第 {line} 行不是有效的 CSV，请检查引号（{detail}）</translation>
    </message>
    <message>
        <source>the table is over the limit of {limit:,} rows</source>
        <extracomment>tables.py</extracomment>
        <translation>表格超过了 {limit:,} 行的上限</translation>
    </message>
</context>
</TS>
