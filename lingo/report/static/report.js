import { byId, pageData } from "./dom.js";
import { showView } from "./view.js";

showView(byId("view"), pageData());
