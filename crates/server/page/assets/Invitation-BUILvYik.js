var e,t,n,r,i,a,o,s,c,l,u,d=Symbol.for(`pv`),f={},p=[],m=/^m(i|n|o|s|text|space)$/,h=Array.isArray,g=p.slice,_=Object.assign;function v(e){e&&e.parentNode&&e.remove()}function y(n,r,i,a,o){var s={type:n,props:r,key:i,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:d,__v:o||++t,__i:-1,__u:0};return!o&&e.vnode&&e.vnode(s),s}function b(e){return e.children}function x(e,t){this.props=e,this.context=t,this.__g=0}function ee(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!=`function`||e.props.__P)return null}return e.__&&ee(e.__,e.__i+1)}function S(t){(8&t.__g||(t.__g|=8,n.push(t),i++))&&r==e.debounceRendering||((r=e.debounceRendering)||queueMicrotask)(C)}function C(){try{for(var t,o,s,c,l,u,f,p=1;n.length;)if(e.__k&&e.__k(),n.length>p&&n.sort(a),t=n.shift(),p=n.length,t&&8&t.__g&&(l=t.__P)&&(c=(o=t.__v).__e,u=[],f=[],(s=_({constructor:d},o)).__v=o.__v+1,e.vnode&&e.vnode(s),oe(l,s,o,t.__n,l.namespaceURI,32&o.__u?[c]:null,u,c||ee(o),32&o.__u,f),s.__v=o.__v,s.__.__k[s.__i]=s,le(u,s,f),o.__=o.__e=null,s.__e!=c))for(;(s=s.__)&&s.__c&&!s.props.__P;)s.__e=null,s.__k.some(function(e){return e&&(s.__e=e.__e)})}finally{(i=n.length)&&(r||queueMicrotask)(C)}}function te(e,t,n,r,i,a,o,s,c,l,u){var d,m,g,_,v,y,b,x=r.__k||p;for(h(t)||(t=[t]),c=w(n,t,x,c,y=t.length),d=0;d<y;d++)(g=n.__k[d])!=null&&(m=~g.__i&&x[g.__i]||f,g.__i=d,b=oe(e,g,m,i,a,o,s,c,l,u),_=g.__e,(m.ref!=g.ref||8&m.__u)&&(m.ref&&de(m.ref,null,g,m),g.ref&&u.push(g.ref,g.__c||_,g)),v||=_,!(4&g.__u)||g.__v&&c&&c==m.__e&&typeof g.type==`function`?typeof g.type==`function`&&b!==void 0?c=b:_&&(c=_.nextSibling):c=T(g,c,e,!m.__v),m.__&&(m.__=m.__e=null),g.__u&=-21);return n.__e=v,c}function w(e,t,n,r,i){var a,o,s,c,l,u,f,p,m,g=n.length,_=g,v=0,x=0,S=e.__k=Array(i);for(a=0;a<i;a++)(o=t[a])!=null&&typeof o!=`boolean`&&typeof o!=`function`?(typeof o!=`object`||o.constructor===String?o=S[a]=y(null,o):h(o)?o=S[a]=y(b,{children:o}):o.constructor===d&&o.__b?o=S[a]=y(o.type,o.props,o.key,o.ref,o.__v):S[a]=o,c=a+v,o.__=e,o.__b=e.__b+1,s=null,~(l=o.__i=ne(o,n,c,_))&&(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(o.__u|=16,l==c-1?v--:l==c+1?v++:l!=c&&(l>c?v--:v++,x=1)):(~l||(i>g?v--:i<g&&v++),typeof o.type!=`function`&&(o.__u|=4))):S[a]=null;if(x){for(u=[],f=[],a=0;a<i;a++)if((o=S[a])&&16&o.__u){for(v=0,p=u.length;v<p;)u[m=v+p>>1]<o.__i?v=m+1:p=m;u[v]=o.__i,f[a]=v+1}for(v=u.length;a--;)f[a]&&(f[a]==v?v--:S[a].__u|=4)}if(_)for(a=0;a<g;a++)!(s=n[a])||2&s.__u||(s.__e==r&&(r=ee(s)),fe(s,s));return r}function T(e,t,n,r){var i,a,o,s,c;if(typeof e.type==`function`){if(e.props.__P)return t;if(i=e.__k)for(a=0;a<i.length;a++)(o=i[a])&&(o.__=e,t=T(o,t,n,!1));return t}for(t&&!t.parentNode&&(t=ee(e))&&!t.parentNode&&(t=null),s=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t&&=t.nextSibling)&&t.nodeType==8&&!t.data.startsWith(`$s`););return t}function ne(e,t,n,r){var i,a=e.key,o=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&a==null||c&&a==s.key&&o==s.type)return n;if(r>+!!c){for(i=n-1;i>=0;i--)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&a==s.key&&o==s.type)return i}return-1}function re(e,t,n){n??=``,t[0]==`-`?e.setProperty(t,n):e[t]=n}function ie(e,t,n,r,i){var a,o;if(t==`style`){if(typeof n==`string`)e.style.cssText=n;else{if(typeof r==`string`&&(e.style.cssText=r=``),r)for(t in r)n&&t in n||re(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||re(e.style,t,n[t])}}else if(t[0]==`o`&&t[1]==`n`)typeof n!=`function`&&(n=null),(e.__e||={})[t]=n,n&&typeof r==`function`||(o=l[t]||(l[t]=ae(t)),(e.__a||={})[t]=c,a=t!=(t=t.replace(s,`$1`)),(t=t.slice(2))[0]<`a`&&(t=t.toLowerCase()),n?e.addEventListener(t,o,a):e.removeEventListener(t,o,a));else{if(i==`http://www.w3.org/2000/svg`)t=t.replace(/xlink(H|:h)/,`h`).replace(/sName$/,`s`);else if(t!=`width`&&t!=`height`&&t!=`href`&&t!=`list`&&t!=`form`&&t!=`tabIndex`&&t!=`download`&&t!=`rowSpan`&&t!=`colSpan`&&t!=`role`&&t!=`popover`&&t in e)try{e[t]=n??``;return}catch{}if(typeof n==`function`)return;n==null||!1===n&&t[4]!=`-`?e.removeAttribute(t):e.setAttribute(t,t==`popover`&&n==1?``:n)}}function ae(t){return function(n){var r=this.__e;if(r){if(r=r[t],n[o]==null)n[o]=c++;else if(n[o]<this.__a[t])return;return r(e.event?e.event(n):n)}}}function oe(t,n,r,i,a,o,s,c,l,u){var f,m,h,g,y,S,C,w,T,ne,re,ie,ae,oe,le,de,me,E,he=n.type;if(n.constructor!==d)return null;128&r.__u&&(l=32&r.__u,f=r.__c.__z)&&(n.__u|=l,m=o=[],f.nodeType==8?c=se(f,o):o.push(f),c=o[0]||c),(f=e.__b)&&f(n);e:if(typeof he==`function`){h=s.length;try{if(w=n.props,T=(f=he.prototype)&&f.render,ne=(f=he.contextType)&&i[f.__c],re=f?ne?ne.props.value:f.__:i,(g=r.__c)?(n.__c=g,2&g.__g&&(g.__g|=1)):(T?n.__c=g=new he(w,re):(n.__c=g=new x(w,re),g.constructor=he,g.render=pe),ne&&ne.sub(g),g.state||(g.state={}),g.__n=i,g.__g|=8,g.__h=[],g.__k=[]),T&&(g.__s||(g.__s=g.state),he.getDerivedStateFromProps&&(g.__s==g.state&&(g.__s=_({},g.__s)),_(g.__s,he.getDerivedStateFromProps(w,g.__s)))),y=g.props,S=g.state,g.__v=n,r.__c){if(w!==y&&T&&!he.getDerivedStateFromProps&&g.componentWillReceiveProps&&g.componentWillReceiveProps(w,re),n.__v==r.__v&&!(8&g.__g)||!(4&g.__g)&&g.shouldComponentUpdate&&!1===g.shouldComponentUpdate(w,g.__s,re)){n.__v!=r.__v&&(g.props=w,g.state=g.__s,g.__g&=-9),n.__e=r.__e,n.__k=r.__k,n.__k.some(function(e){e&&(e.__=n)}),p.push.apply(g.__h,g.__k),g.__k=[],g.__h.length&&s.push(g),c=ee(r);break e}g.componentWillUpdate&&g.componentWillUpdate(w,g.__s,re),T&&g.componentDidUpdate&&g.__h.push(function(){g.componentDidUpdate(y,S,C)})}else T&&!he.getDerivedStateFromProps&&g.componentWillMount&&g.componentWillMount(),T&&g.componentDidMount&&g.__h.push(g.componentDidMount);g.context=re,g.props=w,g.__P=t,g.__g&=-5,ie=e.__r,ae=T?1:25;do g.__g&=-9,ie&&ie(n),f=g.render(g.props,g.state=g.__s,g.context);while(8&g.__g&&--ae);T&&(p.push.apply(g.__h,g.__k),g.__k=[]),g.state=g.__s,g.getChildContext&&(i=_({},i,g.getChildContext())),T&&r.__c&&g.getSnapshotBeforeUpdate&&(C=g.getSnapshotBeforeUpdate(y,S)),oe=f&&f.type===b&&f.key==null?f.props.children:f,w.__P&&(f=c,a=(t=w.__P).namespaceURI,l=o=null,r.props&&r.props.__P!=t&&(r.__k.some(function(e){e&&fe(e,e)}),r.__k=null),c=r.__k&&ee(r,0)),c=te(t,oe,n,r,i,a,o,s,c,l,u),w.__P&&(n.__e=null,c=f),n.__u&=-161,m&&m.some(v),g.__h.length&&s.push(g),1&g.__g&&(g.__g&=-4)}catch(t){if(s.length=h,n.__v=null,l||o){if(t&&t.then){if(n.__u|=128|l,o){for(~(me=o.indexOf(c||void 0))||(me=o.length);(E=o[me-1])&&E.nodeType==8;)me--;for(;me<o.length;me++)if(E=o[me]){if(o[me]=null,le){if(E==de)break}else{if(E.nodeType!=8)break;E.data.startsWith(`$s`)&&(de=se(le=E))}}}if(!le){for(;c&&c.nodeType==8&&c.nextSibling;)c=c.nextSibling;le=c}(f=se(le=n.__c.__z||(n.__c.__z=le)))?(n.__e=le,c=f):n.__e=c,c&&=c.nextSibling}else o&&o.some(v)}else n.__e=r.__e;n.__k||=r.__k||[],n.__k.some(function(e){e&&(e.__=n)}),t&&t.then||ce(n),(f=r.__c)&&f.__v!=n&&((n.__c=f).__v=n),e.__e(t,n,r)}}else c=n.__e=ue(r.__e,n,r,i,a,o,s,l,u,t);return(f=e.diffed)&&f(n),c}function se(e,t){if(e&&e.nodeType==8&&e.data.startsWith(`$s`))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(`$s`))n++;else if(e.data.startsWith(`/$s`)&&!--n)return e}t&&t.push(e)}}function ce(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(ce))}function le(t,n,r){for(var i=0;i<r.length;)de(r[i++],r[i++],r[i++]);e.__c&&e.__c(n,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(e){e.call(n)})}catch(t){e.__e(t,n.__v)}})}function ue(t,n,r,i,a,o,s,c,l,u){var d,p,h,_,y,b,x,S,C=r.props||f,w=n.props,T=n.type;if(T==`svg`?a=`http://www.w3.org/2000/svg`:T==`math`?a=`http://www.w3.org/1998/Math/MathML`:a||=`http://www.w3.org/1999/xhtml`,o){for(d=0;d<o.length;d++)if((y=o[d])&&(T?y.localName==T:y.nodeType==3)){t=y,o[d]=null;break}}if(!t){if(S=u.ownerDocument||document,!T)return S.createTextNode(w);t=S.createElementNS(a,T,w.is?w:u),c&&=(e.__m&&e.__m(n,o),!1),o=null}if(T){if(u=T==`template`&&t.content||t,o=T==`textarea`&&w.defaultValue!=null?null:o&&g.call(u.childNodes),!c&&o)for(C={},d=0;d<t.attributes.length;d++)C[(y=t.attributes[d]).name]=y.value;for(d in C)y=C[d],d==`dangerouslySetInnerHTML`?h=y:d==`children`||d in w||d==`value`&&`defaultValue`in w||d==`checked`&&`defaultChecked`in w||ie(t,d,null,y,a);for(d in w)y=w[d],d==`children`?_=y:d==`dangerouslySetInnerHTML`?p=y:d==`value`?b=y:d==`checked`?x=y:c&&typeof y!=`function`||C[d]===y||ie(t,d,y,C[d],a);p?(c||h&&(p.__html==h.__html||p.__html==t.innerHTML)||(t.innerHTML=p.__html),n.__k=[]):(h&&(t.textContent=``),(T==`foreignObject`||a==`http://www.w3.org/1998/Math/MathML`&&m.test(T))&&(a=`http://www.w3.org/1999/xhtml`),te(u,_,n,r,i,a,o,s,o?o[0]:r.__k&&ee(r,0),c,l),o&&o.some(v)),c&&T!=`textarea`||(d=`value`,T==`progress`&&b==null?t.removeAttribute(d):b==null||b===t[d]&&(T!=`progress`||b)||ie(t,d,b,C[d],a),d=`checked`,x!=null&&x!=t[d]&&ie(t,d,x,C[d],a))}else C===w||c&&t.data==w||(t.data=w);return t}function de(t,n,r,i){try{typeof t==`function`?n?n.__x=t(n)||1:(i&&=i.__c||i.__e)&&(n=i.__x)&&(i.__x=null,typeof n==`function`?n():t(null)):t.current=n}catch(t){e.__e(t,r)}}function fe(t,n,r){var i,a,o,s;if(e.unmount&&e.unmount(t),!(i=t.ref)||i.current&&i.current!=t.__e||de(i,null,n,t),i=t.__c){if(i.componentWillUnmount)try{i.componentWillUnmount()}catch(t){e.__e(t,n)}i.__P=i.__n=null}if(i=t.__k)for(s=0;s<i.length;s++)i[s]&&fe(i[s],n,typeof t.type!=`function`||r&&!t.props.__P);r||((i=t.__c)&&(i=i.__z)&&(a=se(i,o=[]))&&(i==t.__e&&o.some(v),v(a),v(i)),v(t.__e)),t.__e=t.__c=t.__=null}function pe(e,t,n){return this.constructor(e,n)}function me(t,n){var r,i,a,o;e.__&&e.__(t,n),n.nodeType==9&&(n=n.documentElement),i=(r=t&&32&t.__u)?null:n.__k,n.__k=y(b,{children:[t]}),a=[],o=[],oe(n,n.__k,i||f,f,n.namespaceURI,i?null:n.firstChild?g.call(n.childNodes):null,a,i?i.__e:n.firstChild,r,o),le(a,n.__k,o),n.__k.props.children=null}function E(e){function t(e){var n,r;return this.getChildContext||(n=new Set,(r={})[t.__c]=this,this.getChildContext=function(){return r},this.shouldComponentUpdate=function(e){this.props.value!=e.value&&n.forEach(function(e){e.__g|=4,S(e)})},this.sub=function(e){n.add(e);var t=e.componentWillUnmount;e.componentWillUnmount=function(){n.delete(e),t&&t.call(e)}}),e.children}return t.__c=`__cC`+u++,t.__=e,t.Provider=(t.Consumer=function(e,t){return e.children(t)}).contextType=t,t}e={__e:function(e,t,n,r){for(var a,o,s;t=t.__;)if((a=t.__c)&&(t=a.__v)&&!(1&a.__g)){a.__g|=4;try{if((s=(o=a.constructor)&&o.getDerivedStateFromError)&&a.setState(o.getDerivedStateFromError(e)),a.componentDidCatch&&(a.componentDidCatch(e,r||{}),s=1),s&&8&a.__g)return void(a.__g|=2)}catch(t){e=t}}throw i=0,e}},t=0,x.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=_({},this.state)),typeof e==`function`&&(e=e(_({},n),this.props)),e&&(_(n,e),this.__v&&(t&&this.__k.push(t),S(this)))},x.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),S(this))},x.prototype.render=b,n=[],i=0,a=function(e,t){return e.__v.__b-t.__v.__b},o=Symbol(),s=/(PointerCapture)$|Capture$/i,c=0,l={},u=0;var he,D,ge,_e=Object.is,ve=0,ye=[],be=[],O=e,xe=O.__r,Se=O.diffed,Ce=O.__c,we=O.unmount;function Te(e){var t=he++;O.__h&&O.__h(D,t,ve||e),ve=0;var n=D.__H||(D.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function k(e){return ve=1,Ee(pt,e)}function Ee(e,t,n){var r,i=Te(2);return i.t=e,i.__c||(i.__=[n?n(t):pt(void 0,t),function(e){var t=(i.__N||i.__)[0],n=i.t(t,e);_e(t,n)||(i.__N=[n,i.__[1]],i.__c.setState({}))}],i.__c=D,D.__f||(D.__f=!0,D.shouldComponentUpdate=(r=D.shouldComponentUpdate,function(e,t,n){var i=this.__H;if(!i)return!0;var a=!1,o=this.props!=e;if(i.__.some(function(e){e.__N&&(a=!0,_e(e.__[0],e.__N[0])||(o=!0))}),r){var s=r.call(this,e,t,n);return a?s||o:s}return!a||o}))),i.__}function et(e,t){var n=Te(3);!O.__s&&ft(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,D.__H.__h.push(n))}function tt(e,t){var n=Te(4);!O.__s&&ft(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,D.__h.push(n))}function nt(e){return ve=5,rt(function(){return{current:e}},[])}function rt(e,t){var n=Te(7);return ft(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function A(e){var t=D.context[e.__c],n=Te(9);return n.c=e,t?(n.__??(n.__=!0,t.sub(D)),t.props.value):e.__}function it(){for(var e=Te(11),t=D.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=[`P0`,0]);r&&(e.__=r[0]+`-`+r[1]++),t=t.__}return e.__}function at(e){for(var t,n=[],r=function(){try{ut(t)}catch(r){e?O.__e(r,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw r},n.push(t))}};t=be.shift();)r();be=n}function ot(){var e;do for(at(1);e=ye.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(ut),t.__h.some(dt),t.__h=[]}catch(n){t.__h=[],O.__e(n,e.__v)}}while(be.length)}O.__k=at,O.__r=function(e){xe&&xe(e);var t=e.__c,n=t.__H;n&&(D==t?t.__h=[]:(n.__h.some(ut),n.__h.some(dt)),n.__h=[],n.__.some(function(e){e.__N&&(e.__=e.__N),e.u=e.__N=void 0})),D=t,he=0},O.diffed=function(e){Se&&Se(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&lt(ye.push(t)),t.__H.__.some(function(e){e.u&&(e.__H=e.u)})),D=null},O.__c=function(e,t){t.some(function(e){try{e.__h.some(ut),e.__h=e.__h.filter(function(e){return!e.__||dt(e)})}catch(t){e.__h=[function(){throw t}]}}),Ce&&Ce(e,t)},O.unmount=function(e){we&&we(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(r){try{if(r.__P&&r.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n&&=n.__c}r.__P=n,lt(be.push(r))}else ut(r)}catch(e){t=e}}),r.__H=void 0,t&&O.__e(t,r.__v))};var st=typeof requestAnimationFrame==`function`;function ct(e){var t=function(){clearTimeout(n),st&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=st&&requestAnimationFrame(t)}function lt(e){e!=1&&ge==O.requestAnimationFrame||((ge=O.requestAnimationFrame)||ct)(ot)}function ut(e){var t=e.__c;typeof t==`function`&&(e.__c=void 0,t())}function dt(e){e.__c=e.__()}function ft(e,t){return!e||e.length!=t.length||t.some(function(t,n){return!_e(t,e[n])})}function pt(e,t){return typeof t==`function`?t(e):t}var mt=`folkplay.1.`,ht=new Map;function gt(e){try{return e(localStorage)}catch{return null}}var _t=e=>ht.get(e)??gt(t=>t.getItem(mt+e));function vt(e,t){ht.set(e,t)}function yt(e,t){try{localStorage.setItem(mt+e,t),ht.delete(e)}catch{vt(e,t)}}var bt=e=>ht.has(e);function xt(e){ht.delete(e),gt(t=>t.removeItem(mt+e))}function St(e){let t=gt(Object.keys)?.filter(e=>e.startsWith(mt))??[];return[...new Set([...t.map(e=>e.slice(11)),...ht.keys()])].filter(t=>t.startsWith(e))}var Ct={en:`English`,es:`Español`,fr:`Français`,pl:`Polski`,"pt-BR":`Português (Brasil)`,vi:`Tiếng Việt`},wt=Object.keys(Ct),Tt=e=>e.toLowerCase().split(`-`)[0],Et=e=>e.flatMap(e=>wt.filter(t=>Tt(t)===Tt(e)))[0]??`en`,en={language:`en`,source:``},tn=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),nn=function(e,t){return new URL(e,t).href},rn={},an={},on=function(e){return e.pathname.endsWith(`.css`)},sn=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},cn=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=nn(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=on(i);return sn(rn,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?an[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:tn,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete an[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(an[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},ln=Object.assign({"../../locales/es.ftl":()=>cn(()=>import(`./es-RRTEzUn_.js`).then(e=>e.default),[],import.meta.url),"../../locales/fr.ftl":()=>cn(()=>import(`./fr-GJaElj2W.js`).then(e=>e.default),[],import.meta.url),"../../locales/pl.ftl":()=>cn(()=>import(`./pl-DauaGbUd.js`).then(e=>e.default),[],import.meta.url),"../../locales/pt-BR.ftl":()=>cn(()=>import(`./pt-BR-CL36vxtn.js`).then(e=>e.default),[],import.meta.url),"../../locales/vi.ftl":()=>cn(()=>import(`./vi-GLkpBF4Q.js`).then(e=>e.default),[],import.meta.url)}),un=Et([_t(`language`)??``,...navigator.languages]),dn=await ln[`../../locales/${un}.ftl`]?.().catch(()=>void 0),fn=dn===void 0?en:{language:un,source:dn},pn=class{constructor(e){this.value=e}valueOf(){return this.value}},j=class extends pn{constructor(e=`???`){super(e)}toString(e){return`{${this.value}}`}},mn=class extends pn{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},hn=class e extends pn{static supportsValue(t){if(typeof t==`number`||t instanceof Date)return!0;if(t instanceof pn)return e.supportsValue(t.valueOf());if(`Temporal`in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,n={}){t instanceof e?(n={...t.opts,...n},t=t.value):t instanceof pn&&(t=t.valueOf()),typeof t==`object`&&`calendarId`in t&&n.calendar===void 0&&(n={...n,calendar:t.calendarId}),super(t),this.opts=n}[Symbol.toPrimitive](e){return e===`string`?this.toString():this.toNumber()}toNumber(){let e=this.value;if(typeof e==`number`)return e;if(e instanceof Date)return e.getTime();if(`epochMilliseconds`in e)return e.epochMilliseconds;if(`toZonedDateTime`in e)return e.toZonedDateTime(`UTC`).epochMilliseconds;throw TypeError(`Unwrapping a non-number value as a number`)}toString(e){if(e)try{return e.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return typeof this.value==`number`||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},gn=100,_n=`⁨`,vn=`⁩`;function yn(e,t,n){return n===t||n instanceof mn&&t instanceof mn&&n.value===t.value||t instanceof mn&&typeof n==`string`&&n===e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value)}function bn(e,t,n){return t[n]?nr(e,t[n].value):(e.reportError(RangeError(`No default`)),new j)}function xn(e,t){let n=[],r=Object.create(null);for(let i of t)i.type===`narg`?r[i.name]=Sn(e,i.value):n.push(Sn(e,i));return{positional:n,named:r}}function Sn(e,t){switch(t.type){case`str`:return t.value;case`num`:return new mn(t.value,{minimumFractionDigits:t.precision});case`var`:return Cn(e,t);case`mesg`:return wn(e,t);case`term`:return Tn(e,t);case`func`:return En(e,t);case`select`:return er(e,t);default:return new j}}function Cn(e,{name:t}){let n;if(e.params){if(Object.prototype.hasOwnProperty.call(e.params,t))n=e.params[t];else return new j(`$${t}`)}else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))n=e.args[t];else return e.reportError(ReferenceError(`Unknown variable: $${t}`)),new j(`$${t}`);if(n instanceof pn)return n;switch(typeof n){case`string`:return n;case`number`:return new mn(n);case`object`:if(hn.supportsValue(n))return new hn(n);default:return e.reportError(TypeError(`Variable type not supported: $${t}, ${typeof n}`)),new j(`$${t}`)}}function wn(e,{name:t,attr:n}){let r=e.bundle._messages.get(t);if(!r)return e.reportError(ReferenceError(`Unknown message: ${t}`)),new j(t);if(n){let i=r.attributes[n];return i?nr(e,i):(e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new j(`${t}.${n}`))}return r.value?nr(e,r.value):(e.reportError(ReferenceError(`No value: ${t}`)),new j(t))}function Tn(e,{name:t,attr:n,args:r}){let i=`-${t}`,a=e.bundle._terms.get(i);if(!a)return e.reportError(ReferenceError(`Unknown term: ${i}`)),new j(i);if(n){let t=a.attributes[n];if(t){e.params=xn(e,r).named;let n=nr(e,t);return e.params=null,n}return e.reportError(ReferenceError(`Unknown attribute: ${n}`)),new j(`${i}.${n}`)}e.params=xn(e,r).named;let o=nr(e,a.value);return e.params=null,o}function En(e,{name:t,args:n}){let r=e.bundle._functions[t];if(!r)return e.reportError(ReferenceError(`Unknown function: ${t}()`)),new j(`${t}()`);if(typeof r!=`function`)return e.reportError(TypeError(`Function ${t}() is not callable`)),new j(`${t}()`);try{let t=xn(e,n);return r(t.positional,t.named)}catch(n){return e.reportError(n),new j(`${t}()`)}}function er(e,{selector:t,variants:n,star:r}){let i=Sn(e,t);if(i instanceof j)return bn(e,n,r);for(let t of n)if(yn(e,i,Sn(e,t.key)))return nr(e,t.value);return bn(e,n,r)}function tr(e,t){if(e.dirty.has(t))return e.reportError(RangeError(`Cyclic reference`)),new j;e.dirty.add(t);let n=[],r=e.bundle._useIsolating&&t.length>1;for(let i of t)if(typeof i==`string`)n.push(e.bundle._transform(i));else{if(e.placeables++,e.placeables>gn)throw e.dirty.delete(t),RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${gn}`);r&&n.push(_n),n.push(Sn(e,i).toString(e)),r&&n.push(vn)}return e.dirty.delete(t),n.join(``)}function nr(e,t){return typeof t==`string`?e.bundle._transform(t):tr(e,t)}var rr=class{constructor(e,t,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=n}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let n=this.bundle._intls.get(e);n||(n={},this.bundle._intls.set(e,n));let r=JSON.stringify(t);return n[r]||(n[r]=new e(this.bundle.locales,t)),n[r]}};function ir(e,t){let n=Object.create(null);for(let[r,i]of Object.entries(e))t.includes(r)&&(n[r]=i.valueOf());return n}var ar=[`unitDisplay`,`currencyDisplay`,`useGrouping`,`minimumIntegerDigits`,`minimumFractionDigits`,`maximumFractionDigits`,`minimumSignificantDigits`,`maximumSignificantDigits`];function or(e,t){let n=e[0];if(n instanceof j)return new j(`NUMBER(${n.valueOf()})`);if(n instanceof mn)return new mn(n.valueOf(),{...n.opts,...ir(t,ar)});if(n instanceof hn)return new mn(n.toNumber(),{...ir(t,ar)});throw TypeError(`Invalid argument to NUMBER`)}var sr=[`dateStyle`,`timeStyle`,`fractionalSecondDigits`,`dayPeriod`,`hour12`,`weekday`,`era`,`year`,`month`,`day`,`hour`,`minute`,`second`,`timeZoneName`];function cr(e,t){let n=e[0];if(n instanceof j)return new j(`DATETIME(${n.valueOf()})`);if(n instanceof hn||n instanceof mn)return new hn(n,ir(t,sr));throw TypeError(`Invalid argument to DATETIME`)}var lr=new Map;function ur(e){let t=Array.isArray(e)?e.join(` `):e,n=lr.get(t);return n===void 0&&(n=new Map,lr.set(t,n)),n}var dr=class{constructor(e,{functions:t,useIsolating:n=!0,transform:r=e=>e}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:or,DATETIME:cr,...t},this._useIsolating=n,this._transform=r,this._intls=ur(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let n=[];for(let r=0;r<e.body.length;r++){let i=e.body[r];if(i.id.startsWith(`-`)){if(t===!1&&this._terms.has(i.id)){n.push(Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(t===!1&&this._messages.has(i.id)){n.push(Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(e,t=null,n=null){if(typeof e==`string`)return this._transform(e);let r=new rr(this,n,t);try{return tr(r,e).toString(r)}catch(e){if(r.errors&&e instanceof Error)return r.errors.push(e),new j().toString(r);throw e}}},fr=/^(-?[a-zA-Z][\w-]*) *= */gm,pr=/\.([a-zA-Z][\w-]*) *= */y,mr=/\*?\[/y,hr=/(-?[0-9]+(?:\.([0-9]+))?)/y,gr=/([a-zA-Z][\w-]*)/y,_r=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,vr=/^[A-Z][A-Z0-9_-]*$/,yr=/([^{}\n\r]+)/y,br=/([^\\"\n\r]*)/y,xr=/\\([\\"])/y,Sr=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,Cr=/^\n+/,wr=/ +$/,Tr=/ *\r?\n/g,Er=/( *)$/,ei=/{\s*/y,ti=/\s*}/y,ni=/\[\s*/y,ri=/\s*] */y,ii=/\s*\(\s*/y,ai=/\s*->\s*/y,oi=/\s*:\s*/y,si=/\s*,?\s*/y,ci=/\s+/y,li=class{constructor(e){this.body=[],fr.lastIndex=0;let t=0;for(;;){let n=fr.exec(e);if(n===null)break;t=fr.lastIndex;try{this.body.push(s(n[1]))}catch(e){if(e instanceof SyntaxError)continue;throw e}}function n(n){return n.lastIndex=t,n.test(e)}function r(n,r){if(e[t]===n)return t++,!0;if(r)throw new r(`Expected ${n}`);return!1}function i(e,r){if(n(e))return t=e.lastIndex,!0;if(r)throw new r(`Expected ${e.toString()}`);return!1}function a(n){n.lastIndex=t;let r=n.exec(e);if(r===null)throw SyntaxError(`Expected ${n.toString()}`);return t=n.lastIndex,r}function o(e){return a(e)[1]}function s(e){let t=l(),n=c();if(t===null&&Object.keys(n).length===0)throw SyntaxError(`Expected message value or attributes`);return{id:e,value:t,attributes:n}}function c(){let e=Object.create(null);for(;n(pr);){let t=o(pr),n=l();if(n===null)throw SyntaxError(`Expected attribute value`);e[t]=n}return e}function l(){let r;if(n(yr)&&(r=o(yr)),e[t]===`{`||e[t]===`}`)return u(r?[r]:[],1/0);let i=x();return i?r?u([r,i],i.length):(i.value=ee(i.value,Cr),u([i],i.length)):r?ee(r,wr):null}function u(r=[],i){for(;;){if(n(yr)){r.push(o(yr));continue}if(e[t]===`{`){r.push(d());continue}if(e[t]===`}`)throw SyntaxError(`Unbalanced closing brace`);let a=x();if(a)r.push(a),i=Math.min(i,a.length);else break}let a=r.length-1,s=r[a];typeof s==`string`&&(r[a]=ee(s,wr));let c=[];for(let e of r)e instanceof ui&&(e=e.value.slice(0,e.value.length-i)),e&&c.push(e);return c}function d(){i(ei,SyntaxError);let e=f();if(i(ti))return e;if(i(ai)){let t=h();return i(ti,SyntaxError),{type:`select`,selector:e,...t}}throw SyntaxError(`Unclosed placeable`)}function f(){if(e[t]===`{`)return d();if(n(_r)){let[,e,t,n=null]=a(_r);if(e===`$`)return{type:`var`,name:t};if(i(ii)){let r=p();if(e===`-`)return{type:`term`,name:t,attr:n,args:r};if(vr.test(t))return{type:`func`,name:t,args:r};throw SyntaxError(`Function names must be all upper-case`)}return e===`-`?{type:`term`,name:t,attr:n,args:[]}:{type:`mesg`,name:t,attr:n}}return _()}function p(){let n=[];for(;;){switch(e[t]){case`)`:return t++,n;case void 0:throw SyntaxError(`Unclosed argument list`)}n.push(m()),i(si)}}function m(){let e=f();return e.type===`mesg`&&i(oi)?{type:`narg`,name:e.name,value:_()}:e}function h(){let e=[],t=0,i;for(;n(mr);){r(`*`)&&(i=t);let n=g(),a=l();if(a===null)throw SyntaxError(`Expected variant value`);e[t++]={key:n,value:a}}if(t===0)return null;if(i===void 0)throw SyntaxError(`Expected default variant`);return{variants:e,star:i}}function g(){i(ni,SyntaxError);let e;return e=n(hr)?v():{type:`str`,value:o(gr)},i(ri,SyntaxError),e}function _(){if(n(hr))return v();if(e[t]===`"`)return y();throw SyntaxError(`Invalid expression`)}function v(){let[,e,t=``]=a(hr),n=t.length;return{type:`num`,value:parseFloat(e),precision:n}}function y(){r(`"`,SyntaxError);let n=``;for(;;)if(n+=o(br),e[t]===`\\`)n+=b();else{if(r(`"`))return{type:`str`,value:n};throw SyntaxError(`Unclosed string literal`)}}function b(){if(n(xr))return o(xr);if(n(Sr)){let[,e,t]=a(Sr),n=parseInt(e||t,16);return n<=55295||57344<=n?String.fromCodePoint(n):`�`}throw SyntaxError(`Unknown escape sequence`)}function x(){let n=t;switch(i(ci),e[t]){case`.`:case`[`:case`*`:case`}`:case void 0:return!1;case`{`:return S(e.slice(n,t))}return e[t-1]===` `&&S(e.slice(n,t))}function ee(e,t){return e.replace(t,``)}function S(e){return new ui(e.replace(Tr,`
`),Er.exec(e)[1].length)}}},ui=class{constructor(e,t){this.value=e,this.length=t}},di=new li(`### Folkplay: English. docs/develop/languages.md says how to correct this file.

## Everywhere

language = Language
tagline = Games from the schoolyard and the corner bar. Pull up a chair.
reconnecting = The connection is down. Trying again…
move-pending = The connection is down. Your move will be sent when it is back.
move-not-played = Your move was not played: the game changed while the connection was down.
loading = Loading the game…
saving = Saving for offline play
unstored = This browser is not storing games, as it is full or set not to. You can play on, but they will be lost when the page closes.
unfetched = This game has to be downloaded once. Connect to the internet, and try again.
crashed = The engine has failed. Reload the page to go on.
close = Close
remove = Remove
keep = Keep
# The name of a lone player. Where it is a message's $name, $who is "you".
you = You

## Home, and setting up a game

lobby = Play with friends
past-games = My games
take-part = Take part in the study
play = Play
game-button = { $label }: { $game }
back-to = Back to your game of { $game }
options = Options
the-game = The game
who-plays = Who plays
fine-tuning = Fine tuning
no-answer = The connection was lost before the answer came.
rated = Rated
rated-help = No hints, takebacks or stand-ins, and no analysis until it is over. Its bots are the levels.
guest = guest
screen-unfetched = This part of the page could not be fetched. Check the connection.
reload = Reload
ballots = Opening
ballots-help = Each opening is played twice, with the colours swapped in the rematch.
ballots-none = From the start
ballots-level = Draw a level one
ballots-list = Draw from my list
seat = Seat { $seat }
played-by = Played by
person = A person
open-seat = Open seat
access = Table
access-screen = This screen
access-private = By invitation
access-public = In the lobby
access-screen-help = People take turns at this device.
access-private-help = Friends join or watch by a link, a QR code or a short code.
access-public-help = Anyone on this server may take an open seat, or watch.
clock = Clock
no-clock = No clock
time-control =
    { $seconds ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $seconds } s a move
    }
name = Name
your-name = Your name
numbered-player = Player { $seat }
thinking-time = Engine thinking time
seconds = { $seconds } s a move
pace = Pace
pace-relaxed = Relaxed
pace-normal = Normal
pace-brisk = Brisk
pace-instant = Instant
position = Set-up position
start = Start the game
open-table = Open the table

## At the table

all-games = All games
gone-title = There is no such table
gone-why = The link is mistyped, or everyone left before the game began.
offer-undo = Undo
offer-hint = Hint
offer-stop = Draw
offer-resign = Resign
offer-pause = Pause
offer-resume = Resume
offer-hurry = Move now
offer-rematch = Rematch
queda = Queda: the best of three matches
# $wins is each side with its matches: "Ana 1 · Rui 0".
queda-score = Queda: { $wins }
queda-won = The queda goes to { $team }
next-match = Next match
count = Count
accept = Accept
decision-of = How { $name } decided
resign-title =
    { $who ->
        [you] Resign this game?
       *[other] { $name }, resign this game?
    }
resign-warning =
    { $sides ->
        [2] It ends now, and the other side wins.
       *[other] It ends now, and the leader among the others wins.
    }
resign-yes = Resign
draw-title = { $name } offers a draw
draw-warning = { $other }, do you accept? The game would end now.
draw-yes = Accept the draw
count-title = Stop and count?
# $forecast is one of the three would-… messages. $people is how many $others there are.
count-warning =
    { $people ->
        [0] Counted now, { $forecast }.
       *[other] Counted now, { $forecast }. { $others }, do you agree?
    }
count-agree = Agree to count
count-offer = Offer to count
would-win =
    { $lead ->
        [0] { $name } would win
       *[other] { $name } would win by { $lead }
    }
would-win-you =
    { $lead ->
        [0] you would win
       *[other] you would win by { $lead }
    }
would-draw = it would be a draw
# The next two are the $stop of the four after them, where $count is how many $names there are.
stop-draw = draw
stop-count = count
stop-made =
    { $count ->
        [1] { $names } offers a { $stop }
       *[other] { $names } offer a { $stop }
    }
stop-pending =
    { $count ->
        [1] { $names } is considering a { $stop }…
       *[other] { $names } are considering a { $stop }…
    }
stop-early =
    { $count ->
        [1] { $names } declines: too early for a { $stop }
       *[other] { $names } decline: too early for a { $stop }
    }
stop-declined =
    { $count ->
        [1] { $names } declines the { $stop }, and plays on
       *[other] { $names } decline the { $stop }, and play on
    }
keep-playing = Keep playing
history = History
clock-of = Clock: { $name }
away = Not connected
stood-in = A bot is standing in
with-stand-in = { $name } + bot
tally =
    { $draws ->
        [0] Games won: { $wins }
       *[other] Games won: { $wins } · { $draws } drawn
    }
progress = { $done } of { $goal } matches played
progress-done = { $done } matches played. Thank you!
your-turn = Your turn
to-play = { $name } to play
thinking = { $name } is thinking…
paused = Paused
seeking-hint = Looking for a hint…
pass-to = Pass the screen to { $name }
reveal = Show my cards
reveal-when = Make sure that nobody else is looking.
you-win = You win!
wins =
    { $size ->
        [1] { $team } wins
       *[other] { $team } win
    }
draw = A draw
reason-board = Good game!
reason-resignation = By resignation
reason-time = On time
reason-agreement = By agreement
reason-forfeit = By forfeit
resigned = { $name } resigned
first = First move
previous = Previous move
next = Next move
last = Last move
ply = Ply
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole board

## Playing with people at other screens

online-open-a-table = Open a table
online-open-table-of = Open a table: { $game }
online-have-a-code = A friend's code
online-join = Join
online-watch = Watch
online-open-tables = In the lobby
online-empty-lobby = Nobody is here just now. Open a table, and let bots fill it if nobody comes.
online-open-seats =
    { $count ->
        [one] { $count } open seat
       *[other] { $count } open seats
    }
online-seats = Seats
online-team = Team { $side }
online-you = you
online-sit = Sit here
online-sit-at = Sit here: seat { $seat }
online-leave = Get up
online-free = Free the seat
online-waits-for = The game starts when { $name } is back.
online-called-off = Nobody made the first move, so the game was called off.
online-starts-when-full = The game starts when every seat is taken.
online-started-by = { $name } starts the game, from miniTruco.
online-bots = Rather not wait?
online-partner = Partner
online-start-with-bots = Start with bots
online-start-now = Start
online-invite = Invite
online-link = Link
online-copy = Copy
online-copied = Copied
online-code = Code
online-qr-code = QR code of the link
online-scan = Scan it with a phone's camera, or send the link.
online-only-here = Only this computer can open the link. For phones and friends, run: { $command }
online-chat = Chat
online-message = Message
online-send = Send
online-good-luck = Good luck!
online-nice-move = Nice move!
online-oops = Oops!
online-your-turn = Your turn
online-good-game = Good game!
online-thanks = Thanks!
online-spectator = watching
# The next five are the $what of the three after them.
online-asked-undo = a takeback
online-asked-hint = hints for everyone
online-asked-stop = a draw
online-asked-rematch = a rematch
online-asked-count = a count ({ $forecast })
online-asks = { $name } asks for { $what }
online-awaits = Waiting for { $names } to agree to { $what }
online-declined = { $name } declined { $what }
online-agree = Agree
online-decline = Decline
online-watching =
    { $others ->
        [0] You are watching
       *[other] You and { $others } more are watching
    }
online-spectators = { $count } watching
online-stand-in-soon = { $name } has dropped out. A bot stands in after { $seconds } s.
online-stands-in = A bot plays for { $name } until they are back.
online-stand-in-moved = A bot made the last move for { $name }.
online-choice-soon = { $name } has dropped out, and has { $seconds } s to come back.
online-deserted = { $name } has left the game.
online-claim-win = Claim the win
online-claim-draw = Call it a draw
online-claim-bot = Play on against a bot
online-call-off-soon = With no first move, the game is called off in { $seconds } s.
online-bot-missing = This server no longer offers the bot that plays { $name }.

## Past games

past-none = Your games will be here, to replay or download.
past-whose = These are your games on this server or device.
past-versus = { $one } vs { $other }
past-unfinished = Not finished
past-won = You won
past-lost = You lost
past-won-by = { $team } won
past-resume = Go on
past-replay = Replay
past-download = Download
past-download-as = Download as { $format }
past-more = Older games
past-remove-title = Remove this game?
past-remove-delete = It is not finished, and its moves will be lost.
past-remove-vacate = You give up your seat. The others keep the table.
past-remove-leave = It leaves your list, but the others keep it and may win in your absence. If it ends, it is listed again with its result.
past-remove-abandon = It leaves your list. If you have moved in it, the study still counts it, as abandoned.

## The study

study-title = The study
study-about = How does a program fare against people? Say how well you play, and play { $goal } matches if you can. There are no hints and no takebacks.
study-kept = Your name, your level and your moves are kept on this server. The results page shows only totals.
study-game = Game
study-player = Opponent
study-subject = { $game } against { $player }
study-level = How well do you play this game?
study-beginner = Beginner
study-intermediate = Intermediate
study-advanced = Advanced
study-start = Play a match
study-continue = Continue your match
study-see-results = See the results
study-results = The study's results
study-none = No match has been played yet.
study-method = Wins and losses are the volunteers', as shares of their finished matches. Each whisker is a 95% Wilson interval that takes the matches as independent. A match left for 30 minutes is counted apart, as abandoned. One in which the program failed is void.
study-volunteers =
    { $count ->
        [one] { $count } volunteer
       *[other] { $count } volunteers
    }
study-finished =
    { $count ->
        [one] { $count } match finished
       *[other] { $count } matches finished
    }
study-drawn = { $count } drawn
study-abandoned = { $count } abandoned
study-void = { $count } void
study-match-void = The program failed, so this match does not count.
study-won = Won
study-lost = Lost
study-share = { $count }: { $share } ({ $low }–{ $high })

## All boards

board-size = Board, { $width } by { $height }
board-keys = Aim with the arrow keys, and choose with Enter
board-confirm = Play { $point }
board-hint = Hint: try { $move }

## Five in a row

gomoku-rules-freestyle = Five or more in a row
gomoku-rules-standard = Exactly five in a row
gomoku-rules-caro = Five in a row, not blocked at both ends
gomoku-rules-caro-exact = Exactly five, not blocked at both ends
gomoku-rules-renju = Five in a row, with limits on Black
gomoku-overline-fails = Five or more, not blocked at both ends
gomoku-edge-blocks = the edge blocks
gomoku-blocked-ends = Blocked ends (chặn hai đầu)
# The next two follow "Your turn: ".
gomoku-lay =
    { $stones ->
        [one] lay the last stone, for an even game
       *[other] lay { $stones } stones, for an even game
    }
gomoku-pick = pick a side. { $colour } moves next
gomoku-choose = Play { $colour }
gomoku-add-two = Add two
gomoku-chose = { $name }: { $colour }
gomoku-chose-two = { $name }: two more
gomoku-did = { $name }: { $what }
gomoku-zone =
    { $side ->
        [1] play in the centre
       *[other] play in the central { $side }×{ $side }
    }
gomoku-duty-swap = pick a side
gomoku-duty-name = how many fifth moves must Black offer?
gomoku-duty-offer = offer a fifth move ({ $left } to go)
gomoku-duty-keep = keep one of Black's offers
gomoku-offers =
    { $count ->
        [one] { $count } offer
       *[other] { $count } offers
    }
gomoku-offer = offer { $point }
gomoku-pass = Pass
gomoku-passed = That was a pass. Another would draw.
gomoku-colour-black = Black
gomoku-colour-white = White
gomoku-colour-green = Green
gomoku-colour-red = Red
gomoku-lays-three = lays the opening
gomoku-picks-colour = picks a colour
gomoku-forbidden = { $point } is forbidden to Black
gomoku-failed-blocked = No win: that row is blocked at both ends.
gomoku-failed-edge = No win: blocked at both ends, as the edge counts.
gomoku-failed-overline = No win: a row must be exactly five.
gomoku-no-moves = Line up five: across, down or on a slant.
gomoku-position-help = Rows joined by /, with 0 for empty, N for the first player and B for the second.

## Draughts

draughts-variant-brazilian = Brazilian rules
draughts-variant-international = International rules
draughts-variant-russian = Russian rules
draughts-variant-english = English rules
draughts-draws = { $federation } draws
draughts-no-draws = no draw counts
draughts-rule-king-moves = only kings move, no capture
draughts-rule-short-ending = a short ending with kings
draughts-rule-three-pieces = three pieces against a king
draughts-rule-three-kings = three or more kings against one
draughts-rule-five-pieces = 4–5 pieces, same material
draughts-rule-seven-pieces = 6–7 pieces, same material
draughts-man =
    { $colour ->
        [white] white man
       *[black] black man
    }
draughts-king =
    { $colour ->
        [white] white king
       *[black] black king
    }
draughts-empty = empty
draughts-jumped = jumped
draughts-target = move here
draughts-bound = must capture
draughts-movable = can move
draughts-flip = Flip the board
draughts-take-back = Take back
draughts-must-capture = Capturing is compulsory
draughts-must-take-most = You must take the most: { $pieces } pieces
draughts-keep-jumping = Keep jumping
draughts-which-way = Which way? Choose the next square
draughts-cannot-move = That piece has no move
draughts-draw-counts = Counts towards a draw
draughts-repetition = The same position twice
draughts-draw-in =
    { $moves ->
        [one] draw in { $moves } move
       *[other] draw in { $moves } moves
    }
draughts-third-time = a third time draws
draughts-no-pieces =
    { $colour ->
        [white] White has no pieces left
       *[black] Black has no pieces left
    }
draughts-blocked =
    { $colour ->
        [white] White is blocked, and cannot move
       *[black] Black is blocked, and cannot move
    }
draughts-repeated = The same position, for the third time
draughts-count-ran-out = The count ran out: { $rule }
draughts-no-moves = Move on the dark squares, and jump to capture. A side that cannot move has lost.
draughts-position-help = A FEN, such as W:W21,22,K30:B9,10: who moves, then each colour. K is a king.

## Dots

dots-rules-classic = Classic rules: a loop captures at once
dots-rules-russian = Russian rules: you may ground to end the game
dots-rules-polish = Polish rules: you draw the loops, and pools count
dots-classic = Classic
dots-russian = Russian
dots-polish = Polish
dots-no-moves-classic = Close a loop of your dots round another's to capture them. Diagonals join too.
dots-no-moves-russian = Close a loop round the other's dots. Link yours to the edge, and you can ground.
dots-no-moves-polish = Close a loop round the other's dots, then capture when you choose.
dots-position-help = SGF set-up text, such as SZ[10]AB[cc][dd]AW[cd]PL[W].
dots-move-ground = Ground
dots-move-count = Count
dots-move-skip = Skip
dots-pen-1 = Blue
dots-pen-2 = Red
dots-pen-3 = Green
dots-pen-4 = Purple
dots-lead = by { $lead }
dots-can-capture = Capture as drawn, redraw it, or leave it for later
dots-capture = Capture
dots-redraw = Redraw
dots-decline = Dot only
dots-how-to-redraw = Tap your dots in order, back round to the first
dots-back = Back
dots-cancel = Cancel
dots-weigh-grounding = Ground…
dots-ground = Ground and end
# This is the $dots of the next four.
dots-given-up =
    { $count ->
        [0] no dots
        [one] { $count } dot
       *[other] { $count } dots
    }
dots-grounding-wins = You would give up { $dots }, and win by { $margin }
dots-grounding-loses = You would give up { $dots }, and lose by { $margin }
dots-grounding-draws = You would give up { $dots }, and draw
dots-grounded = { $name } grounded, and gave up { $dots }
dots-hint-ground = Hint: ground now
dots-offered = { $offer }: { $forecast }
dots-full = The sheet is full
dots-counted = Stopped and counted
dots-rounded = Counted; the odd half is rounded against { $name }
dots-final-count = The count
# $komi is empty, or such as " + 0.5".
dots-sum = { $captured } captured + { $free } in pools × ½{ $komi } = { $total }

## Truco

truco-subtitle =
    { $reraise ->
        [off] { $mode }, first to 12, no raising back
       *[on] { $mode }, first to 12
    }
truco-in-pairs = In pairs
truco-position-help = The score by side, then the seat that leads: 10-4/2.
truco-rank =
    { $rank ->
        [A] Ace
        [K] King
        [Q] Queen
        [J] Jack
       *[other] { $rank }
    }
truco-card =
    { $suit ->
        [o] { $rank } of diamonds
        [e] { $rank } of spades
        [c] { $rank } of hearts
       *[p] { $rank } of clubs
    }
# A card of the Spanish deck. $rank is its number.
truco-spanish-card =
    { $suit ->
        [o] { $rank } of coins
        [e] { $rank } of swords
        [c] { $rank } of cups
       *[p] { $rank } of clubs
    }
truco-hidden-card = Hidden card
truco-manilha = { $card }, manilha
# The manilha of clubs, the highest card.
truco-zap = { $card }, manilha
truco-played-down = { $card }, face down
truco-hand-of = Hand: { $name }
truco-trick = On the table
truco-vira = Vira
truco-manilhas = Manilhas
truco-score = { $team }: { $score } of { $target } points
truco-stake = Stake
truco-trick-mark =
    { $outcome ->
        [won] Trick { $trick }: won
        [lost] Trick { $trick }: lost
        [tied] Trick { $trick }: tied
       *[open] Trick { $trick }: not decided
    }
truco-i-accept = I accept
truco-i-fold = I fold
truco-play-hand = Play the hand
truco-accept = Accept { $stake }
truco-fold = Fold
truco-fold-cost = gives { $cost }
truco-face-down = Face down
truco-dealing = Dealing…
truco-answer = Play for { $stake }, or fold?
truco-decide = Mão de { $score }: play, or fold?
truco-deciding = Mão de { $score } for { $team }
truco-ferro = Mão de ferro: this hand decides. { $turn }
truco-blind = Mão de ferro, played blind. { $turn }
truco-choose-down = Choose the card to hide
truco-any-card = any card, as none can be seen
truco-hint = Hint: { $advice }
truco-hand = Hand { $number }
# A picture of the card follows.
truco-played = { $name } played
truco-hid = { $name } played face down
truco-raised = { $name } called { $shout }
# This is the $points of the next two.
truco-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
truco-accepted = { $name } accepted, for { $points }
truco-won-hand = { $team } won { $points }
truco-folded = { $name } folded
truco-took-trick = { $name } took the trick
truco-trick-tied = The trick was tied
truco-why = Why?
truco-hand-tied = Nobody scored

# Quick chat: what players say to a partner, or to tease.
truco-phrase-mine = Leave it to me
truco-phrase-help = I have nothing
truco-phrase-call = Call it!
truco-phrase-run = Let’s fold
truco-phrase-bluff = That’s a bluff!

## Truco with envido. The calls themselves stay in Spanish or Portuguese.

envido-subtitle =
    { $flor ->
        [off] First to { $points }, no flor
       *[on] First to { $points }, with flor
    }
envido-position-help = The score by side, then the mano’s seat: 10-4/2. Add d to start with duels.
envido-muestra = Muestra
envido-matas = Best cards
envido-piezas = Piezas
envido-mano = Mano
envido-trump = { $card }, one of the best
# A button, to leave the hand.
envido-deck = Give up
envido-say-flor = You have a flor: say it
envido-left = { $name } gave up the hand
# $count is a number, or "Son buenas".
envido-said = { $name }: { $count }
# A card follows.
envido-showed = { $name } showed
# $contest is "envido" or "flor".
envido-won = { $team } won { $points } for { $contest }
envido-duel = Duel: { $first } and { $second }

## Truco: signals

# A button.
signal = Signal
signal-title = Signal to your side
signal-rules = Signals
signal-rule-off = None
signal-rule-partners = Private
signal-rule-caught = May be caught
signal-help-off = Nobody signals.
signal-help-partners = Only partners see a signal. It need not be true.
signal-help-caught = Partners see a signal, and now and then an opponent does. It need not be true.
signal-true = true
signal-sent = sent
signal-seen = Signals: { $name }
# These are shown on a card's back, so keep them short.
signal-means-three = A 3
signal-means-threes = Two 3s
signal-means-two = A 2
signal-means-high-count = 30 or more
signal-means-fair-count = 27 to 29
signal-means-nothing = Nothing
gesture-wink = Wink
gesture-wink-right = Right wink
gesture-wink-left = Left wink
gesture-brows = Raised brows
gesture-cheek = Tongue in cheek
gesture-tongue = Tongue out
gesture-shoulder = One shoulder
gesture-shoulders = Both shoulders
gesture-mouth-right = Mouth to the right
gesture-mouth-left = Mouth to the left
gesture-mouth-side = Mouth to one side
gesture-lip = Bitten lip
gesture-kiss = Kiss
gesture-open-mouth = Open mouth
gesture-nose = Wrinkled nose
gesture-tilt = Tilted head
gesture-closed-eyes = Closed eyes

## Truco: why an engine played as it did

reasons-holding = It held
reasons-chances = The moves that it weighed
reasons-raise = Raise
reasons-accept = Accept
reasons-fold = Fold
reasons-play = Play
reasons-down = face down
reasons-chosen = its choice
reasons-likely = What it thought that seat { $seat } held
reasons-any-of-rank = Any { $rank }
reasons-aggression = Aggression index of its opponents: { $index }
reasons-passive = Passive
reasons-aggressive = Aggressive
reasons-controller-action = Which card, and whether to raise
reasons-controller-reaction = Whether to accept
reasons-controller-eleven = Whether to play the mão de 11
reasons-controller-bluff = Whether to bluff
reasons-controller-induction = Whether to lay a trap
reasons-inputs = Inputs
reasons-rules = Rules that fired
reasons-rule = Rule { $number }
reasons-no-rule = No rule fired.
# A fuzzy rule is these two, each filled with the clauses after them.
reasons-if = If { $clauses } then
reasons-then = { $clauses }.
reasons-is = { $variable } is { $term }
reasons-is-not = { $variable } is not { $term }
reasons-and = and
reasons-or = or
reasons-no-card = none
reasons-undecided = undecided
reasons-conclusion = { $variable }: { $terms }.
reasons-conclusion-chance = { $variable }: { $terms } ({ $chance }).
reasons-label-tricks = Tricks so far
reasons-label-table = This trick
reasons-label-highest = Highest card
reasons-label-middle = Middle card
reasons-label-lowest = Lowest card
reasons-label-opponent_card = Opponent's card
reasons-label-partner_card = Partner's card
reasons-label-our_gap = Our gap to 12
reasons-label-their_gap = Their gap to 12
reasons-label-aggression = Their aggression

## Truco: the names in the fuzzy player's rules

fuzzy-accept = accept
fuzzy-aggression = aggression
fuzzy-bluff = bluff
fuzzy-card = card
fuzzy-feign = feign
fuzzy-highest = highest
fuzzy-middle = middle
fuzzy-lowest = lowest
fuzzy-lead = lead
fuzzy-manilhas = manilhas
fuzzy-opponent_card = opponent card
fuzzy-partner_card = partner card
fuzzy-our_gap = our gap
fuzzy-their_gap = their gap
fuzzy-play = play
fuzzy-position = position
fuzzy-raise = raise
fuzzy-raise_back = raise back
fuzzy-seats = seats
fuzzy-stake = stake
fuzzy-table = table
fuzzy-their_raise = their raise
fuzzy-tricks = tricks
fuzzy-aggressive = aggressive
fuzzy-ahead = ahead
fuzzy-alive = alive
fuzzy-always = always
fuzzy-barred = barred
fuzzy-beatable = beatable
fuzzy-behind = behind
fuzzy-closed = closed
fuzzy-early = early
fuzzy-empty = empty
fuzzy-enough = enough
fuzzy-equal = equal
fuzzy-fair = fair
fuzzy-four = four
fuzzy-good = good
fuzzy-hidden = hidden
fuzzy-high = high
fuzzy-large = large
fuzzy-last = last
fuzzy-level = level
fuzzy-lost = lost
fuzzy-low = low
fuzzy-manilha = manilha
fuzzy-medium = medium
fuzzy-moderate = moderate
fuzzy-never = never
fuzzy-none = none
fuzzy-often = often
fuzzy-one = one
fuzzy-open = open
fuzzy-opening = opening
fuzzy-ordinary = ordinary
fuzzy-ours = ours
fuzzy-passive = passive
fuzzy-possible = possible
fuzzy-rarely = rarely
fuzzy-safe = safe
fuzzy-several = several
fuzzy-shaky = shaky
fuzzy-small = small
fuzzy-sometimes = sometimes
fuzzy-strong = strong
fuzzy-tied = tied
fuzzy-two = two
fuzzy-weak = weak
fuzzy-winning = winning

## The server's catalog: games

game-caro = Caro
game-caro-summary = Five in a row on squared paper, unless both ends are blocked
game-truco = Truco
game-truco-summary = Three cards, four manilhas and a good bluff: the first to twelve wins
game-damas = Damas
game-damas-summary = Brazilian draughts: flying kings, and you must take the most
game-kropki = Kropki
game-kropki-summary = Two pens and squared paper: draw a loop around the other's dots
game-truco-cego = Truco cego
game-truco-cego-summary = The gaúcho game: bet on your suit with envido and flor, then on the tricks
game-truco-argentino = Truco argentino
game-truco-argentino-summary = Envido, truco and the ace of swords: the first to thirty wins
game-truco-de-amostra = Truco de amostra
game-truco-de-amostra-summary = The gaúcho game with a turned card, which makes five trumps
game-truco-uruguayo = Truco uruguayo
game-truco-uruguayo-summary = The muestra makes five piezas, and flor is never far: the first to forty wins
game-envido = Envido
game-envido-summary = Truco with envido and flor, by the rules of your own table
game-gomoku = Gomoku
game-gomoku-summary = Stones on a wooden board: the first to five in a row wins
game-renju = Renju
game-renju-summary = Gomoku made fair: some of Black's strongest moves are forbidden
game-planete-h = Planète H
game-planete-h-summary = Green tiles against red bombs: exactly five in a row
game-draughts = Draughts
game-draughts-summary = The international game, on a hundred squares
game-shashki = Shashki
game-shashki-summary = Russian draughts: choose any capture, and be crowned on the way
game-checkers = Checkers
game-checkers-summary = English draughts: men take forwards, and kings move one step
game-dots = Dots
game-dots-summary = The Russian sport: a full sheet, and you may stop once you are safe

## The server's catalog: options. option-FAMILY-NAME-about comes before option-NAME-about.

option-rules = Rules
option-gomoku-rules-about = Which rows win
option-dots-rules-about = How dots are captured, and how the game ends
option-size = Size
option-gomoku-size-about = The board: a side or WIDTHxHEIGHT, from 5 to 50
option-dots-size-about = The board: a side or WIDTHxHEIGHT, from 3 to 52
option-edge = Edge
option-edge-about = In caro: whether the edge of the board blocks a row
option-closed-overline = Closed overline
option-closed-overline-about = In caro: whether six or more win when both ends are blocked
option-opening = Opening
option-opening-about = A fair start: Swap2 under any rule, or in renju Soosyrv-8 or Taraguchi-10
option-seats = Seats
option-seats-about = One against one, pairs or trios
option-dots-seats-about = How many play; more than two under classic rules
option-mode = Mode
option-mode-about = The deck, the manilhas and the stakes
option-reraise = Reraise
option-reraise-about = Whether a raise may be answered with a higher one
option-ferro = Ferro
option-ferro-about = Whether cards are seen when both sides are on eleven
option-to = Points
option-to-about = The points that win the match
option-flor = Flor
option-flor-about = Whether three cards of a suit score
option-muestra = Muestra
option-muestra-about = Whether a turned card makes five piezas; it needs flor
option-cards = Cards
option-cards-about = The deck: 38 lacks the aces of coins and cups
option-falta = Falta
option-falta-about = What falta pays: what the leader lacks, or early on the rest of the first half
option-duels = Duels
option-duels-about = With six seats: below this score, every other hand is three duels
option-variant = Variant
option-variant-about = The board, and how pieces move and capture
option-draws = Draws
option-draws-about = Whose draw rules apply: the variant's own, a federation's, or only repetition
option-start = Start
option-start-about = The dots that stand at the start
option-komi = Komi
option-komi-about = Points given to the second seat, in steps of 0.5
option-base-dot = Base dot
option-base-dot-about = The points for capturing a dot that has formed a base
option-lost-dot = Lost dot
option-lost-dot-about = The points taken off for each of one's own dots lost
option-book = Book
option-book-about = Play from the opening book
option-learn = Learn
option-learn-about = Learn from its games, and avoid the moves that lost
option-eval = Eval
option-gomoku-eval-about = The evaluation: Planète H's, or that of Caro on Android
option-draughts-eval-about = The evaluation: the pieces alone, or the fitted patterns of master
option-near = Near
option-near-about = Try only points within this many cells of a stone
option-style = Style
option-style-about = Intermediate bluffs; advanced also feigns weakness and raises back
option-set = Set
option-set-about = The built-in templates to play by

## The server's catalog: the values of options. choice-OPTION-VALUE comes before choice-VALUE.

choice-on = On
choice-off = Off
choice-freestyle = Freestyle
choice-standard = Standard
choice-caro = Caro
choice-caro-exact = Caro-exact
choice-renju = Renju
choice-open = Open
choice-blocks = Blocks
choice-wins = Wins
choice-fails = Fails
choice-free = Free
choice-swap2 = Swap2
choice-soosyrv8 = Soosyrv-8
choice-taraguchi10 = Taraguchi-10
choice-paulista = Paulista
choice-mineiro = Mineiro
choice-velha = Velha
choice-limpo = Limpo
choice-seen = Seen
choice-blind = Blind
choice-leader = What the leader lacks
choice-half = By halves
choice-brazilian = Brazilian
choice-international = International
choice-russian = Russian
choice-english = English
choice-own = As in the variant
choice-cbjd = Brazilian (CBJD)
choice-fmjd64 = Russian (FMJD-64)
choice-fmjd = International (FMJD)
choice-wcdf = English (WCDF)
choice-none = Repetition only
choice-rules-classic = Classic
choice-rules-russian = Russian
choice-rules-polish = Polish
choice-empty = Empty
choice-cross = Cross
choice-double-cross = Double-cross
choice-four-crosses = Four-crosses
choice-table = Table
choice-groups = Groups
choice-squares = Squares
choice-material = Material
choice-patterns = Patterns
choice-basic = Basic
choice-intermediate = Intermediate
choice-advanced = Advanced
choice-learned = Learned
choice-classic = Classic

## The server's catalog: players. player-FAMILY-NAME-about comes before player-NAME-about.

player-master = Master
player-master-about = The strongest engine
player-truco-master-about = The strongest player: close to unbeatable in two-seat Paulista
player-level1 = Level 1
player-level1-about = Has just learned the rules
player-level2 = Level 2
player-level2-about = A beginner
player-level3 = Level 3
player-level3-about = Plays now and then
player-level4 = Level 4
player-level4-about = Plays often
player-level5 = Level 5
player-level5-about = A keen player
player-level6 = Level 6
player-level6-about = A strong player
player-level7 = Level 7
player-level7-about = The last step before master
player-adaptive = Adaptive
player-adaptive-about = Master, leaning on what it has seen of this opponent
player-fuzzy = Fuzzy
player-fuzzy-about = Rules of thumb in fuzzy logic. It bluffs, and explains itself after each hand
player-genetic = Genetic
player-genetic-about = Textbook alpha-beta with evolved weights
player-templates = Templates
player-templates-about = Pictures of good shapes, and a short alpha-beta
player-alphabeta = Alphabeta
player-alphabeta-about = Textbook alpha-beta with iterative deepening
player-minimax = Minimax
player-minimax-about = Textbook minimax
player-dots-minimax-about = Textbook minimax on captured dots
player-mcts = Mcts
player-mcts-about = Monte Carlo tree search
player-truco-mcts-about = Monte Carlo tree search over samples of the hidden cards
player-envido-mcts-about = Monte Carlo tree search over samples of the hidden cards
player-policy = Policy
player-policy-about = Master’s network alone, with no search
player-random = Random
player-random-about = Any legal move

## The server's catalog: a bot that its owner has added

own-bot = A bot of this server's own

## Settings

settings-title = Settings
settings-theme = Theme
settings-system = Automatic
settings-light = Light
settings-dark = Dark
settings-deck = Cards for Truco
settings-french = French suits
settings-spanish = Spanish suits
settings-sound = Sound
settings-on = On
settings-off = Off

## Levels

ladder-level-of = Level: { $game }
ladder-try = Try { $level }

## What only screen readers say

announce-new-game = A new game begins
announce-back-to = Back to the position after move { $move }
announce-back-to-start = Back to the start
announce-played = { $name } played { $move }
announce-empty = { $point }: empty
announce-placed = { $name } played { $colour } on { $point }
announce-stone = { $point }: { $colour }
announce-moved = { $name } moved from { $from } to { $to }
announce-jumped = { $name } jumped from { $from } to { $to }, capturing on { $squares }
announce-crowned = The man on { $square } is now a king
announce-captured = { $name } made a capture. The score is { $score }
announce-dot = { $point }: dot of { $name }
announce-captured-dot = { $point }: captured dot of { $name }
announce-in-base = { $point }: inside a base of { $name }
announce-chain-at = The chain is now at { $point }
announce-chain-closed = The chain is closed
announce-muestra = The muestra is the { $card }
announce-vira = The vira is the { $card }
announce-dealt = Your cards are: { $cards }

## The analysis board

analysis-title = Analysis
analysis-game = Game
analysis-from-the-start = From the start
analysis-set-up = Set up a position
analysis-paste = Paste a record, a position or moves
analysis-open = Open
analysis-open-file = Open a file…
analysis-reading = Reading…
analysis-unreadable = That file could not be read.
analysis-too-large = A file here may have up to { $megabytes } MB. The command line reads larger ones.
analysis-found = Games: { $found } of { $all }
analysis-player = Player
analysis-event = Event
analysis-won = Winner: { $name }
analysis-plies =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
analysis-open-game = Open game { $number }
analysis-more = More games
analysis-recent = Kept in this browser
analysis-remove-title = Remove this analysis?
analysis-remove-warning = Its moves, variations and review will be lost from this browser.
analysis-pieces = Pieces
analysis-clear = Clear
analysis-to-move = To move
analysis-edit-help = Choose a piece, and tap the board. Tap it again to take it off.
# The two sides in draughts.
analysis-white = White
analysis-black = Black
analysis-analyse = Analyse
analysis-engine = Engine
analysis-depth = Depth { $depth }
analysis-deeper = Think longer
analysis-stop = Stop
analysis-speed = { $nodes } nodes/s
analysis-from-tables = Endgame tables
analysis-engine-settings = Engine settings
analysis-endless = Think without a limit
analysis-lines = Lines
analysis-all-lines = All
analysis-threads = Threads
analysis-hash = Hash size
analysis-best-lines = Best lines
# What a move is proven to do.
analysis-loses = Loses
analysis-draws = Draws
analysis-wins = Wins
analysis-often = played { $share } of the time
analysis-moves = Moves
analysis-no-moves = Make a move for either side. Arrow keys go back and forth.
analysis-play-on = Play from here
analysis-edit = Edit position
analysis-make-main = Make main line
analysis-prune = Delete from here
analysis-undo-prune = Undo delete
analysis-unstored = This browser cannot keep this work: it is full, or set not to, or the work is too large. A reload will lose it.
analysis-share = Share and export
analysis-share-help = The link holds this position and its line. A file holds the variations and the review too.
analysis-lossy = Variations, comments, names and the review are left out of: { $formats }.
analysis-left-ending = The main line no longer ends where the game did, so files leave out its result.
analysis-no-storage = This browser's storage is full or switched off.
analysis-annotate = Annotation
analysis-comment = Comment
analysis-glyph-1 = Good move
analysis-glyph-2 = Poor move
analysis-glyph-3 = Brilliant move
analysis-glyph-4 = Very poor move
analysis-glyph-5 = Interesting move
analysis-glyph-6 = Dubious move
analysis-draw = Draw arrows and circles
analysis-draw-help = Tap two places for an arrow, or one place twice for a circle.
analysis-erase = Erase the drawings
analysis-numbered = Number the stones

## Studies: named sets of analysed games

studies-title = Studies
studies-none = A study is a named set of games. Start one with “Add to a study” on the board, or open an exported one above.
studies-chapters =
    { $count ->
        [one] { $count } chapter
       *[other] { $count } chapters
    }
studies-add = Add to a study
studies-study = Study
studies-new = New study
studies-name = Name of the study
studies-chapter-name = Name of the chapter
studies-keep-games = Keep these as a study
studies-too-many = A study takes up to { $most } games from a file.
studies-rename = Rename
studies-save = Save
studies-export = Export the study
studies-help = To add a chapter, open any analysis and press “Add to a study”. A study is kept only in this browser, so export a copy.
studies-gone = This browser has no such study.
studies-remove-title = Remove “{ $title }”?
studies-remove-warning = Its moves, variations and comments will be lost from this browser.

## The opening explorer

explorer-title = Opening explorer
explorer-source = Look in
explorer-files = My collection
explorer-own = My games
explorer-book = The engine's book
explorer-move = Move
explorer-games = Games
explorer-results = Won, drawn, lost
explorer-reached = Games that reached this position: { $count }
explorer-no-book = The book has no move here.
explorer-add-file = Add a file of games…
explorer-remove-warning = Its games will leave the explorer. Your file is not touched.

## Puzzles

puzzles-title = Puzzles
puzzles-kind = Which puzzles
puzzles-rated = At my level
puzzles-daily = Of the day
puzzles-own = My mistakes
puzzles-no-mistakes = Review one of your games, and its mistakes will wait for you here.
puzzles-unfetched = The puzzles could not be fetched. Check the connection.
puzzles-rating = Your puzzle rating: { $rating }
puzzles-puzzle-rating = Rated { $rating }
puzzles-returned = You missed this one before.
puzzles-asked = Find the best move.
puzzles-onward = Right. Keep going.
puzzles-judging = Checking…
puzzles-wrong = That is not it.
puzzles-solved = Solved!
puzzles-shown = This is how it goes.
puzzles-refutation = The answer to it:
puzzles-left = That leaves you a win chance of { $chance }.
puzzles-chance = wins { $chance } of matches.
puzzles-solution = Solution:
puzzles-show = Show the solution
puzzles-next = Next puzzle
puzzles-theme-combination = Combination
puzzles-theme-sacrifices = Several sacrifices
puzzles-theme-long-capture = Long capture
puzzles-theme-crowning = Crowning
puzzles-theme-saving = Saving the game
puzzles-theme-endgame = Endgame
puzzles-theme-win = Forced win
puzzles-theme-vcf = Continuous fours (VCF)
puzzles-theme-vct = Continuous threats (VCT)
puzzles-theme-forbidden = Forbidden point
puzzles-theme-defence = The only defence
puzzles-theme-capture = Capture
puzzles-theme-escape = Escape
puzzles-theme-mao-de-11 = Mão de onze
puzzles-theme-answer = Answering a raise
puzzles-theme-raise = When to raise
puzzles-theme-card = Which card

## The club: accounts, ratings and quick pairing

club-title = Club
club-as-guest = You are a guest. Claim a name to keep your games and ratings, and to play from another device.
club-signed-in = Signed in as { $member }
club-claim = Claim a name
club-sign-in = Sign in
club-sign-out = Sign out
club-name = Name
club-password = Password
club-new-password = New password
club-password-help = At least 8 characters. Use one that you use nowhere else.
club-forgotten = If you have forgotten it, ask the host for a new one.
club-change-password = Change the password
club-download = Download my data
club-delete = Delete my data
club-delete-warning = Your name, ratings and games against bots are deleted for good. Games with other people stay theirs, without your name, and you resign those in play.
club-join-code = Join code
club-enter = Come in
club-ratings = Ratings
club-no-ratings = No rated game yet. Try quick pairing, or switch on “Rated” in a game's options.
club-record = Won { $wins }, drawn { $draws }, lost { $losses }
club-graph = The rating went from { $from } to { $to }.
club-leaderboard = Leaderboard
club-rating = Rating
club-provisional = A rating with a question mark rests on few games. Guests are not listed.
club-quick = Quick pairing
club-quick-help = A rated game with someone of about your strength, at 10 minutes and 5 seconds a move.
club-seeking = Looking for players…
club-nobody = Nobody has come yet. Wait on, or play a bot.
club-play-bot = Play a bot: { $bot }

## Tournaments

tournament-title = Tournaments
tournament-none = Open a tournament's link to enter it. With a claimed name you can organise one.
tournament-organise = Organise a tournament
tournament-name = Name of the tournament
tournament-system = System
tournament-swiss = Swiss
tournament-round-robin = Round robin
tournament-rounds = Rounds
tournament-pairs-help = With four or six seats, under Options, the entries are fixed teams.
tournament-best-of-three = Best of three
tournament-no-show = Wait for a missing opponent
tournament-over = Finished
tournament-enter = Enter the tournament
tournament-join-pair = Pair up with { $partner }
tournament-needs-partner = needs a partner
tournament-waiting = You are in. Your next game on the page will show here.
tournament-play = Play your game
tournament-withdraw = Withdraw
tournament-withdraw-warning = A pairing that has no result yet is forfeited. Earlier results stay.
tournament-withdrawn = withdrawn
tournament-rejoin = Rejoin
tournament-organiser = Organiser
tournament-pair = Pair round { $round }
tournament-add = Add an entry
tournament-add-help = For those who play over a real board. You enter their results.
tournament-remove-entry = Take an entry out
tournament-readmit = Let an entry back in
tournament-entry = Entry
tournament-finish = End the tournament
tournament-finish-warning = No further round can be paired. Results can still be corrected.
tournament-standings = Standings
tournament-points = Points
tournament-tie-breaks = Ties are broken by the columns after the points, and then by wins.
tournament-round = Round { $round }
tournament-bye = bye
tournament-forfeit = { $score } forfeit
tournament-result-of = Result of board { $board }
tournament-game = Game { $number }
tournament-back = To the tournament
tournament-projector = For a projector
tournament-export-standings = Standings as CSV
tournament-export-results = Results as CSV
tournament-export-games = The games

## The analysis board: Truco

analysis-truco-deal = Deal
analysis-truco-blind-card = Card { $place }
analysis-truco-points = Points: { $team }
analysis-truco-leads = Who leads
analysis-truco-your-seat = Your seat
analysis-truco-pick-partners = Pick the other cards of your side.
analysis-truco-pick-vira = Pick the vira.
analysis-truco-pick-cards =
    { $left ->
        [1] Pick your last card.
       *[other] Pick your { $left } cards.
    }
analysis-truco-what-did = What did { $name } do?
analysis-envido-pick-muestra = Pick the muestra.
analysis-envido-flor = Flor: { $name }
analysis-envido-counts = If it was accepted, what did each say?
analysis-envido-silent = Nothing
analysis-envido-accept = Accept with these counts
analysis-truco-likely = { $name } may hold

## The review of a game

review-title = Review
review-reviewing = Reviewing
review-game = Game
review-graph = Win chance: { $name }
review-inaccuracies =
    { $count ->
        [one] { $count } inaccuracy
       *[other] { $count } inaccuracies
    }
review-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-blunders =
    { $count ->
        [one] { $count } blunder
       *[other] { $count } blunders
    }
review-unjudged = No move is judged. A decision can be judged only if it was a choice, and the cards that it was made with are known.
review-luck = Skill and luck, in points of win chance
review-decisions = Skill: lost by decisions
review-deals = Luck: own cards
review-rest = Luck: hidden cards, and the others' play
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
# $fault is one of the three above. $best and $played are win chances.
review-slip = { $fault }: { $best } → { $played }
review-points-lost =
    { $count ->
        [1] { $fault }: loses 1 point
       *[other] { $fault }: loses { $count } points
    }
# A move follows each of the next two.
review-better = Better:
review-asked = Find a better move than this:
review-retry = Try again
review-judging = Let me see…
review-good = Yes, that is a good move!
review-bad = There is better than that.
review-other = The engine found another move.
review-next-slip = Next
review-reveal = Show me
review-done = Done

## How to play. A rules-…-alt-… message describes a diagram.

rules-button = Rules
rules-title = How to play { $game }
rules-wins = This wins
rules-fails = This does not win
rules-allowed = Allowed
rules-forbidden = Not allowed
rules-captures = This captures
rules-misses = This does not capture
rules-goal = The goal
rules-turn = A turn
rules-edge = The edge

## How to play: Truco

rules-truco-target = Be the first to { $points } points.
rules-truco-tricks = You get three cards. Everyone plays one, and the best takes the trick and starts the next. Two tricks win the hand.
rules-truco-pairs = Your partner sits opposite.
rules-truco-trios = Two teams of three sit alternately.
rules-truco-alt-trick = A 2 beats a king
rules-truco-order = The cards
rules-truco-weakest-first = From weakest to strongest: { $ranks }.
rules-truco-any-card = Play any card: you need not follow suit.
rules-truco-alt-order = One card of each rank, in order
rules-truco-by-vira = One card, the vira, is turned up. The four cards of the next rank beat all others.
rules-truco-wrap-to-fours = After 3 comes 4.
rules-truco-wrap-to-queens = After 3 comes Q.
rules-truco-suit-order = Diamonds are weakest, then spades, hearts and clubs, the zap.
rules-truco-fixed-manilhas = Four cards beat all others.
rules-truco-fixed-order = The 7 of diamonds is weakest, then the ace of spades, the 7 of hearts and the 4 of clubs, the zap.
rules-truco-alt-vira = A king is turned up, so the aces are manilhas
rules-truco-alt-fixed = The four manilhas, in order
rules-truco-ties = Ties
rules-truco-tie = If both sides’ best cards are equal, the trick is tied.
rules-truco-after-tie = The earliest trick with a winner then decides the hand. Three ties score nothing.
rules-truco-alt-tie = Two 3s of different suits tie
rules-truco-truco = Truco!
rules-truco-call = A hand is worth { $plain }. On your turn, call Truco to play for { $raised }, even as a bluff.
rules-truco-answer = The other side accepts, or folds and gives you the old stake.
rules-truco-answer-or-raise = The other side accepts, raises back, or folds and gives you the old stake.
rules-truco-alternate = No side raises twice in a row.
rules-truco-one-yes = A team folds only if all of it does.
rules-truco-alt-stakes = The stakes: { $stakes }
rules-truco-face-down = Face down
rules-truco-hide = After the first trick you may play a card face down. It loses to any face-up card.
rules-truco-one-hides = Only one partner may do so in a trick.
rules-truco-alt-face-down = A face-down card loses to a queen
rules-truco-brink = Mão de { $score }
rules-truco-play-or-fold = A side on { $score } looks at its cards, then plays for { $raised } or folds and gives away { $plain }.
rules-truco-partners-look = Partners see each other’s cards.
rules-truco-no-raising = Nobody may raise.
rules-truco-alt-score = A score of { $first } to { $second }
rules-truco-ferro = Mão de ferro
rules-truco-last-hand = With both sides on { $score }, one hand decides, with no raising.
rules-truco-blind = Nobody sees a card until it is played.

## How to play: Truco with envido

rules-envido-ties = After a tied trick, the earliest with a winner decides. Three ties go to the mano, who led the hand.
rules-envido-order = From weakest to strongest: { $ranks }.
rules-envido-matas = Above those come the 7 of coins, the 7 of swords, the 1 of clubs and the 1 of swords.
rules-envido-short-deck = The 1s of coins and cups are left out.
rules-envido-alt-order = A 3, and the four cards that beat it
rules-envido-piezas = One card, the muestra, is turned up. The 10, 11, 5, 4 and 2 of its suit beat all others, and the 2 is the best. If the muestra is one of them, the 12 takes its place.
rules-envido-pieza-counts = For envido they count { $counts }, plus your best other card.
rules-envido-alt-piezas = The 6 of cups is turned up, so five cups are piezas
rules-envido-count = Two cards of a suit count { $bonus } plus their numbers, with 10, 11 and 12 as 0. With no pair, your highest card counts.
rules-envido-call = Before your first card, bet on your count: Envido for { $envido }, or Real envido for { $real }.
rules-envido-falta =
    { $falta ->
        [half] Falta envido takes its winner to half of the match, and later pays what the leader lacks.
       *[leader] Falta envido pays what the leader lacks.
    }
rules-envido-answer = The other side accepts, adds a call, or folds and gives you the earlier calls, or 1. A tie goes toward the mano.
rules-envido-alt-count = The 7 and 5 of cups count 32
rules-envido-flor = Three cards of a suit are a flor. You must say so: it scores { $points }, and there is no envido.
rules-envido-pieza-flor = So are two piezas, or a pieza with two of a suit.
rules-envido-flors = If both sides have one, the better wins { $flors }, or { $contraflor } after Contraflor. Resto plays it like a falta.
rules-envido-alt-flor = The 11, 6 and 2 of coins are a flor of 28
rules-envido-deck = On your turn you may give up the hand. If your side has played no card and nothing was called, that costs 2.
rules-envido-duels-title = Duels
rules-envido-duels = While both sides are below { $score }, every other hand is three duels between opposite seats. A falta pays { $falta } there.

## How to play: five in a row. A $side is X, O or one of the gomoku-colour-… messages.

rules-gomoku-line-up = Be the first to get five pieces in a row: across, down or on a slant.
rules-gomoku-five-beats-bans = Three kinds of move are forbidden to { $side }, unless they make exactly five.
rules-gomoku-alt-five = Five pieces in a slanting row
rules-gomoku-starts = { $side } starts.
rules-gomoku-place = Take turns to put a piece on any free place of the { $width }×{ $height } board.
rules-gomoku-full = A full board is a draw.
rules-gomoku-alt-turn = A third piece is put beside two others
rules-gomoku-swap2 = A fair start: Swap2
rules-gomoku-lay-three = The first player lays three pieces: { $first }, { $second }, { $first }.
rules-gomoku-pick-or-add = The second picks a side, or lays two more and lets the first pick.
rules-gomoku-moves-next = Then { $side } moves.
rules-gomoku-alt-swap2 = Two pieces of one side, and one of the other
rules-gomoku-renju-opening = A fair start: { $opening }
rules-gomoku-soosyrv-three = The first player lays three stones: in the centre, in the central 3×3, and in the central 5×5. The other picks a side.
rules-gomoku-soosyrv-four = White plays anywhere, and names from one to eight offers. The other picks a side again, and Black offers that many fifth moves.
rules-gomoku-taraguchi-four = The first five stones lie in the centre, and then in the central 3×3, 5×5, 7×7 and 9×9. After each, the other player picks a side.
rules-gomoku-taraguchi-five = After the fourth stone, Black may instead stay Black and offer ten fifth moves, anywhere.
rules-gomoku-keep = White keeps one of the offers, and then plays the sixth move.
rules-gomoku-same-offers = No two offers may be symmetrical.
rules-gomoku-passing = From the seventh move a player may pass. Two passes in a row draw.
rules-gomoku-blocked = Blocked ends
rules-gomoku-blocked-fails = Five with an enemy piece at both ends does not win. One free end is enough.
rules-gomoku-alt-both-ends = Five, blocked at both ends
rules-gomoku-alt-one-end = Five, blocked at one end
rules-gomoku-edge-open = The edge of the board does not block a row.
rules-gomoku-edge-blocks = The edge of the board blocks a row, as an enemy piece does.
rules-gomoku-alt-edge = Five between the edge and an enemy piece
rules-gomoku-six = Six or more
rules-gomoku-six-wins = A longer row wins too.
rules-gomoku-six-fails = A longer row does not win. It must be exactly five.
rules-gomoku-six-always-wins = A longer row wins, even with both ends blocked.
rules-gomoku-six-wins-unblocked = A longer row wins too, unless both ends are blocked.
rules-gomoku-no-six = { $side } may not make a row of six or more.
rules-gomoku-free-side = { $side } may play anywhere, and wins with a longer row too.
rules-gomoku-alt-six = Six in a row
rules-gomoku-alt-six-blocked = Six, blocked at both ends
rules-gomoku-alt-six-for = A move that makes six for { $side }
rules-gomoku-threes = Two threes
rules-gomoku-no-threes = { $side } may not make two open threes with one move.
rules-gomoku-open-three = An open three can grow into four with room to win at both ends.
rules-gomoku-alt-threes = The place where two open threes would cross
rules-gomoku-fours = Two fours
rules-gomoku-no-fours = { $side } may not make two fours with one move.
rules-gomoku-four = A four is one move away from five.
rules-gomoku-alt-fours = The place where two fours would cross

## How to play: draughts. Every count of moves here is a multiple of five, or 16.

rules-draughts-take-all = Capture all the enemy pieces, or leave them with no move.
rules-draughts-white-starts = White starts.
rules-draughts-black-starts = Black starts.
rules-draughts-alt-start = The start, on the dark squares of the { $side }×{ $side } board
rules-draughts-step = Move one piece. A plain piece, a man, steps one square forwards on a slant.
rules-draughts-alt-forwards = A man steps forwards
rules-draughts-alt-backwards = A man steps backwards
rules-draughts-capturing = Capturing
rules-draughts-jump = Jump over an enemy piece to the free square behind it.
rules-draughts-must-capture = If you can capture, you must, and keep jumping while you can.
rules-draughts-alt-both-jumps = A man jumps two pieces in one move
rules-draughts-alt-halfway = The man stops after the first jump
rules-draughts-backwards = Backwards
rules-draughts-also-backwards = A man captures backwards too.
rules-draughts-only-forwards = A man never captures backwards.
rules-draughts-alt-jump-back = A man jumps backwards
rules-draughts-choice = Which capture?
rules-draughts-take-most = You must take the most pieces. A king counts the same as a man.
rules-draughts-take-any = Choose any capture, even a smaller one.
rules-draughts-alt-takes-two = A man could take one piece or two, and takes two
rules-draughts-alt-takes-one = The man takes only one
rules-draughts-kings = Kings
rules-draughts-crowning = A man that stops on the far row becomes a king.
rules-draughts-kings-fly = A king slides any distance on a slant, backwards too, and captures from afar.
rules-draughts-kings-step = A king steps and jumps like a man, but backwards too.
rules-draughts-alt-flight = A king slides four squares
rules-draughts-alt-swoop = A king jumps a distant piece
rules-draughts-alt-king-step = A king steps backwards
rules-draughts-far-row = Jumping to the far row
rules-draughts-stays-man = A man that can jump on from there must do so, and stays a man.
rules-draughts-goes-on-as-king = The man is crowned at once, and goes on capturing as a king.
rules-draughts-crowned-and-stops = The man is crowned, and its move ends there.
rules-draughts-alt-stays-man = A man jumps to the far row and out again, uncrowned
rules-draughts-alt-goes-on-as-king = A man jumps to the far row, then takes a distant piece as a king
rules-draughts-alt-stops = A man jumps to the far row and stops, crowned, beside another enemy
rules-draughts-draws = Draws
rules-draughts-repetition = The same position three times is a draw.
rules-draughts-king-moves = Kings alone moving for { $moves } moves each, with no capture, is a draw.
rules-draughts-endings = Once both sides have a king, these must be won in time:
rules-draughts-two-against-one = One or two pieces against one: { $moves } moves
rules-draughts-two-against-two = Two kings against two pieces: { $moves } moves
rules-draughts-three-against-one = Three pieces against one: { $moves } moves
rules-draughts-long-diagonal = Three against one on the long diagonal: { $moves } moves
rules-draughts-three-kings = Three or more kings against one: { $moves } moves
rules-draughts-few-pieces = With no capture or crowning: { $five } moves for 4–5 pieces in all, { $seven } for 6–7

## How to play: Dots

rules-dots-most-points = Each dot that you capture is a point, and the most points win.
rules-dots-base-dot = A dot that was part of a capturing loop is worth { $points }.
rules-dots-lost-dot = Each dot that you lose costs you { $points }.
rules-dots-komi = The second player starts with a score of { $points }.
rules-dots-ends = Play until the sheet is full, or all agree to stop and count.
rules-dots-alt-goal = A loop with three enemy dots inside
rules-dots-place = Take turns to put a dot on any free crossing of the { $width }×{ $height } sheet.
rules-dots-head-start = These dots are there from the start.
rules-dots-all-prey = Every other colour is an enemy.
rules-dots-alt-first-dot = One dot, where two lines cross
rules-dots-alt-start = The starting dots, in squares of mixed colours
rules-dots-capturing = Capturing
rules-dots-surround = Surround enemy dots with a loop of your own, joined across, down or on a slant.
rules-dots-at-once = It captures at once.
rules-dots-when-you-choose = You draw it yourself, on that turn or a later one.
rules-dots-closed-for-good = Nobody plays inside it again.
rules-dots-alt-closed = Four dots closed round an enemy dot
rules-dots-alt-gap = A loop with a gap
rules-dots-edge-is-safe = The edge is no wall. A dot on it, or joined to it across or down, is safe for good.
rules-dots-alt-edge = Two dots hemmed in against the edge
rules-dots-trap = Traps
rules-dots-trap-closes = An empty loop scores nothing. But an enemy dot put inside is captured, unless that move captures too.
rules-dots-alt-trap = A dot enters an empty loop, and is captured
rules-dots-pools = Pools
rules-dots-pools-count = When you stop and count, loops that were never drawn capture too.
rules-dots-halves = Each free crossing in such a pool is worth half a point.
rules-dots-alt-pool = A pool with two free crossings, worth one point
rules-dots-rescue = Rescue
rules-dots-go-free = Surround an enemy loop: its dots are captured, and yours inside go free.
rules-dots-alt-rescue = A loop round a smaller enemy loop and its prisoner
rules-dots-grounding = Grounding
rules-dots-may-ground = When far ahead, end the game: ground instead of moving.
rules-dots-grounding-cost = Your dots that are not joined to the edge count as captured, and their prisoners go free.
rules-dots-alt-grounding = Four dots are joined to the edge, and two loose ones would be lost

## An error that has only English words

error-untranslated = { $error }

## Errors: their parts. See docs/develop/languages.md.

error-within = { $what }: { $why }
error-game = game { $number }
error-line = line { $line }
error-column = line { $line }, column { $column }
error-move = move { $number } ({ $mv })
error-choose-from = { $why }; choose from: { $choices }
error-white = White
error-black = Black
error-resignation = resignation
error-time = time
error-agreement = agreement
error-forfeit = forfeit

## Errors: the server and its tables

error-not-now = that cannot be done now
error-too-many = that is too many at once; wait a moment
error-no-such-game = there is no such game
error-unreadable-game = the game could not be read
error-table-stopped = this table has stopped
error-table-not-opened = the table could not be opened
error-tables-in-use = all { $most } tables are in use; try again later
error-database-stopped = the database has stopped
error-disk-full = the server's disk is full, so nothing more can be stored
error-disk-failing = the server's disk is failing or full
error-database-damaged = the database is damaged ({ $detail })
error-database-locked = the database cannot be opened for writing
error-database-failed = the database failed ({ $detail })
error-not-a-request = not a request ({ $detail }); reload the page
error-hello-first = say hello first; reload the page
error-banned = the host has banned you
error-muted = the host has muted you
error-club-closed = this club is closed; give its join code
error-wrong-join-code = that is not the join code
error-name-claimed = that name belongs to a member; choose another, or sign in
error-name-reserved = that name cannot be claimed
error-claimed-already = you have claimed a name already
error-password-length = a password has { $least } to { $most } characters
error-wrong-password = the name or the password is wrong
error-no-such-member = nobody has claimed that name
error-in-rated-game = finish or resign your rated game first; it is under My games
error-two-sides = that needs a game between two sides
error-rated-bot = the only bots in a rated game are the levels
error-rated-people = a rated game has one person at each screen
error-rated-position = a rated game cannot start from a position
error-members-only = claim a name first, so that the tournament stays yours
error-no-such-tournament = there is no such tournament
error-swiss-rounds = a Swiss has 1 to { $most } rounds
error-organiser-only = only the organiser can do that
error-tournament-over = the tournament is over
error-name-entered = somebody has entered under that name already
error-most-entries = a tournament takes up to { $most } entries
error-no-game-due = you have no game to play on the page now
error-all-have-met = everyone has met everyone else
error-no-such-code = no table is waiting for players under that code
error-join-first = join a table first
error-not-explained = only an engine's move in a finished hand can be opened
error-table-damaged = the stored table is damaged: { $why }
error-table-misfit = its seats do not fit its game
error-table-newer = the stored table is of version { $version }, which needs a newer Folkplay
error-seat-taken = that seat is taken
error-thinking-time = the thinking time is from { $least } to { $most } ms
error-clock = a clock is from { $least } to { $most } ms
error-increment = the increment is from { $least } to { $most } ms
error-seat-count = this game has { $wanted } seats, not { $given }
error-one-screen = a table for one screen has no open seats
error-mid-game = only a table for one screen can start in mid-game
error-too-much = that is too much to send now; try again, or with a smaller file
error-analysis-failed = the analysis has failed
error-most-moves = a game here may have up to { $most } moves
error-main-line = a game's main line may have { $most } moves at most
error-quota = written out in full, the games take over { $megabytes } MB and { $times } times the file's size; split it
error-sgf-nested = variations of variations may go { $most } deep at most
error-sgf-parts = a game may have { $most } properties and variations at most
error-name-length = a name must be 1 to { $most } characters on one line
error-message-length = a message must be 1 to { $most } characters on one line

## Errors: games, options and turns

error-unknown-game = unknown game { $text }
error-unknown-player = unknown player { $text }
error-unknown-player-of = unknown { $game } player { $text }
error-unknown-format = unknown { $game } format { $text }
error-unknown-option = unknown { $game } option { $text }
error-no-choices = { $why }; there are none
error-unknown-value = unknown value for { $option }: { $text }
error-number = { $option } is { $value }; give a number from { $least } to { $most }
error-option-empty = the option { $text } has no value; write name:key=value,key=value
error-option-twice = the option { $text } is given twice
error-option-extra = the option { $text } is one too many
error-board-limit = a board of { $size } is past the limit; each side is from { $least } to { $most }
error-not-a-size = { $text } is not a size; write 15, or WIDTHxHEIGHT with each side from { $least } to { $most }
error-off-board = { $point } is off the board, which runs from 0,0 to { $last }
error-off-board-from-1 = { $point } is off the board, which runs from 1,1 to { $last }
error-off-board-from-a1 = { $point } is off the board, which runs from a1 to { $last }
error-not-a-point = { $text } is not a point; write x,y as in 7,7, or h8
error-for-another = seat { $seat } cannot move for seat { $other }
error-over = the game is already over
error-ended = the game has ended by { $what }
error-no-such-winner = the winner is side { $side }, which this game lacks
error-deal-due = a deal is due
error-deal-due-first = a deal is due, so no seat can move
error-turn = it is the turn of seat { $due }, not { $seat }
error-turn-of-two = it is the turn of seat { $due } or { $other }, not { $seat }
error-not-a-seat = { $text } is not a seat; they are 1 to { $seats }
error-no-move = this seat has no move to make
error-other-game = this player is for another game
error-no-passing = there is no passing

## Errors: files

error-no-such-file = there is no such file
error-file-large = the file is over { $size } MB; split it
error-file-long = the file has over { $most } games; split it
error-most-games = a file here may hold up to { $most } games
error-file-damaged = the file came damaged
error-no-ballots = there is no opening of this game to draw
error-other-ballots = the list is for { $game }
error-file-binary = the file is binary, or UTF-16 with no byte order mark; save it as UTF-8 text
error-file-empty = the file is empty; it should be one of: { $formats }
error-file-unknown = the file holds no game in a known format; it should be one of: { $formats }
error-file-no-game = the file holds no game
error-not-a-record = not a record: { $why }
error-record-newer = the record is of version { $version }, which needs a newer Folkplay
error-sgf-tag = SGF cannot hold a tag named { $text }
error-pdn-tag = PDN cannot hold a tag named { $text }
error-sgf-point = { $text } is not a point; write two letters, as in cd
error-sgf-game = GM { $number } is not { $what }, which is GM[{ $proper }]
error-five-in-a-row = five in a row
error-sgf-deep = variations nest more than { $most } deep
error-sgf-too-deep = the variations nest more than { $most } deep
error-sgf-open-tree = this '(' is never closed with ')'
error-sgf-open-value = this '[' is never closed with ']'
error-sgf-expected = expected '(' or ')', found { $text }
error-sgf-expected-more = expected ';', a property, '(' or ')', found { $text }
error-sgf-value = { $text } needs a value in [brackets]

## Errors: five in a row

error-gomoku-taken = { $point } is taken; choose an empty point
error-gomoku-no-choice = { $choice } is a choice of an opening, and none is due; play a point
error-gomoku-choose = a colour is to be chosen; say { $one } or { $other }
error-gomoku-choose-of-three = a colour is to be chosen; say { $one } or { $other } or { $third }
error-gomoku-name = the number of offers is to be named; say one of name:1 to name:8
error-gomoku-zone = this stone must lie in the { $side }x{ $side } square around { $centre }
error-gomoku-same-offer = { $point } is the same offer as { $other }
error-gomoku-keep = keep one of the offers: { $offers }
error-gomoku-renju-opening = the opening { $opening } needs renju's rules, and a board of { $least } or more
error-gomoku-lib = the library is damaged
error-gomoku-lib-large = the library has over { $most } moves
error-gomoku-rif = the database is damaged: { $error }
error-no-explorer = a game of cards has no openings to explore
error-gomoku-forbidden = { $point } is forbidden to Black ({ $what }); choose another point
error-gomoku-overline = overline
error-gomoku-double-four = double four
error-gomoku-double-three = double three
error-gomoku-both-win = both sides have a winning row
error-gomoku-position = a position is rows of 0, N and B joined by /, as in 00N00/00B00/...
error-gomoku-rows = the grid has { $rows } rows, not { $height }
error-gomoku-cells = row { $row } of the grid has { $cells } cells, not { $width }
error-gomoku-cell = row { $row } of the grid has { $text }; write 0 (empty), N (black) or B (white)
error-gomoku-side = { $text } is not a side to move; write N or B
error-gomoku-grid-mover = a grid cannot say that { $what } is to move; convert to sgf
# The five after these two are their $whatFormat and $what.
error-gomoku-cannot-hold = { $format } cannot hold { $what }; convert to sgf
error-gomoku-pos-string = a pos string
error-gomoku-pos-cannot-hold = a pos string cannot hold { $what }; convert to sgf
error-gomoku-opening-list = an opening list
error-gomoku-set-up = a set-up position
error-gomoku-swap2 = a pass, or the choices of an opening
error-gomoku-no-moves = a game with no moves
error-gomoku-far-column = a move past the 26th column
error-gomoku-offsets = { $text } is not a list of dx,dy pairs
error-gomoku-offsets-misfit = { $text } does not fit a board of size { $size }
error-gomoku-offsets-short = an opening list needs two moves or more; convert to sgf
error-gomoku-psq-move = { $text } is not a move; write x,y,ms
error-gomoku-late-set-up = set-up stones must come before the first move
error-gomoku-twice = { $what } moves twice, but there is no passing; { $due } is due

## Errors: draughts

error-draughts-not-a-move = { $text } is not a move; write one like 22-18, c3-d4 or 13x15
error-draughts-not-a-square = { $text } is not a dark square; write 1 to { $last }, or a name like c3
error-draughts-several = several captures fit; write the route: { $routes }
error-draughts-no-piece = { $what } has no piece on { $square }
error-draughts-cannot-go = the piece on { $from } cannot go to { $to }
error-draughts-wrong-way = the capture does not go that way
error-draughts-most = the capture that takes the most, { $most } pieces, is compulsory
error-draughts-go-on = the capture must go on from { $square }
error-draughts-compulsory = a capture is compulsory
error-draughts-uncrowned = { $what }'s man on { $square } is on its crowning row; make it a king
error-draughts-no-pieces = the position has no pieces
error-draughts-fen-part = { $text } has no place in a FEN; write one like { $example }
error-draughts-two-pieces = { $square } holds two pieces
error-draughts-range = the range { $text } runs backwards
error-draughts-position = { $text } is not a position; write a FEN such as W:W21,K22:B1,2, or { $count } letters of P, D, p, d and -
error-draughts-which-variant = it states no GameType, and fits several variants: { $variants }; name the GAME, as in draughts:variant={ $example }
error-draughts-no-variant = it fits no variant; as { $variant } draughts
error-draughts-unsupported = { $what } is not supported; Folkplay plays 20 (International), 21 (English), 25 (Russian) and 26 (Brazilian)
error-draughts-variant = the variant { $text }
error-draughts-game-type = GameType { $text }
error-draughts-named-type = { $kind } draughts (GameType { $number })
error-draughts-open-variation = a variation is not closed; add its )
error-draughts-open-comment = a comment is not closed; add its { "}" }
error-draughts-stray-bracket = a ) closes no variation
error-draughts-tags = a game may have { $most } tags at most
error-draughts-words = a game may have { $most } words at most
error-draughts-deep = variations may nest { $most } deep at most
error-draughts-not-a-position = a position holds no moves and no other game; read it as a file
error-draughts-other-variant = the position is of { $stated } draughts, not { $variant }; name the GAME, as in draughts:variant={ $wanted }
error-draughts-no-fen = the position has no FEN tag
error-draughts-not-a-tag = { $text } is not a tag; write [Name "value"]

## Errors: Dots

error-dots-taken = { $point } is taken; choose a free point
error-dots-in-base = { $point } lies in a base; choose a free point
error-dots-counted = the game is counted only when all agree to stop
error-dots-no-chains = { $rules } rules capture by themselves; write no chain
error-dots-no-grounding = { $rules } rules have no grounding; rules=russian does
error-dots-after-ground = nothing may follow ground
error-dots-chain-short = a chain needs at least four dots
error-dots-chain-twice = the chain passes through { $point } twice
error-dots-chain-jumps = the chain jumps from { $from } to { $to }, which are not neighbours
error-dots-chain-crosses = the chain crosses itself between { $from } and { $to }
error-dots-chain-dead = the chain needs a live dot on { $point }
error-dots-chain-colours = the chain has two colours: the dots on { $one } and { $other } differ
error-dots-chain-empty = the chain surrounds no enemy dot to capture
error-dots-chain-owner = only the owner of a chain may declare it
error-dots-chain-shares = a chain may share only one dot with an older base inside it
error-dots-not-a-chain = { $text } is not a chain; write two letters a dot
error-dots-komi = komi is { $komi }; give a multiple of 0.5 from { $least } to { $most }
error-dots-km = KM is { $komi }; write a multiple of 0.5 from { $least } to { $most }
error-dots-for-two = { $rules } rules are for two; { $seats } seats need rules=classic
error-dots-start = start={ $start } does not fit a board of { $size }
error-dots-not-sgf = { $text } is not SGF; write set-up text such as { $example }
error-dots-has-moves = a position holds no moves; write set-up text such as { $example }
error-dots-colour = { $text } is not B or W
error-dots-set-up-twice = { $point } is set up twice
error-dots-late-set-up = set-up dots must come before the first move
error-dots-erased = AE takes dots away, but a dot never leaves
error-dots-undeclared = { $rules } rules capture by themselves, and make no base of the chain from { $point }; declared captures need RU[polish], or rules=polish for a file with no RU
error-dots-pools-twice = these pools are listed twice
error-dots-pools = pools are chains, each after a full stop
error-dots-pool-colour = the pool from { $point } is of the other colour
error-dots-two-colours = SGF has two colours; write { $seats } seats as json
# The five after this one are its $what.
error-dots-unplayed = Folkplay does not play { $rule }, where { $what }
error-dots-penalised = enclosing one's own dots is penalised
error-dots-area = area scores
error-dots-wall = the edge is a wall
error-dots-other-bases = bases form in another way
error-dots-house = an empty house becomes a base

## Errors: Truco

error-truco-not-a-card = { $text } is not a card; write a rank of 4567QJKA23 and a suit of o, e, c or p, as in 7e
error-truco-not-a-move = { $text } is not a move; write a card (7e, 7e-down, card1), raise, accept, fold or a deal
error-truco-position = { $text } is not a position; write two scores from 0 to { $most } and the seat that leads (1 to { $seats }), as in 10-4/2
error-truco-deal = a deal is the vira, then three cards for each seat: { $example }
error-truco-deal-due = a deal is due, such as { $example }
error-truco-hands = a deal needs { $seats } hands, not { $given }
error-truco-vira-first = a { $mode } deal starts with the vira
error-truco-no-vira = { $mode } has no vira; write - in its place
error-truco-short-deck = the { $mode } deck has no { $card }, only Q J K A 2 3
error-truco-card-twice = { $card } is already in this deal, and the deck has one
error-truco-choose-from = { $why }; seat { $seat } may choose from: { $choices }
error-truco-no-raise = there is no raise to answer
error-truco-answer-first = an answer is due before any card
error-truco-blind-up = a blind hand is played face up
error-truco-blind-place = a blind hand is played by place
error-truco-not-held = { $card } is not in the hand
error-truco-played = card{ $place } has been played
error-truco-seen = that card is seen to be { $card }
error-truco-unseen = { $mv } only tells of a card unseen; name the card to play
error-truco-unjudged = the trick cannot be judged unless the deal names its face-up cards
error-truco-hand-not-over = the hand in play is not over
error-truco-eleven = nobody may raise while a side is one hand from winning
error-truco-no-reraise = raising back is switched off
error-truco-twelve = nothing is higher than twelve
error-truco-raise-twice = a side may not raise twice in a row
error-truco-first-up = the first trick is played face up
error-truco-one-down = only one partner may play face down in a trick

## Errors: Truco with envido

error-envido-muestra-flor = a muestra needs flor=on
error-envido-no-duels = duels need six seats, and both scores below the option duels
error-envido-not-a-move = { $text } is not a move; write a card (7e), raise, accept, fold, envido, real, falta, flor, contraflor, resto, deck or a deal
error-envido-not-said = { $text } is not an announcement; write each seat's count, ok or -, as in said:23,ok,-,26
error-envido-muestra-first = a deal starts with the muestra
error-envido-no-muestra = this game has no muestra; write - in its place
error-envido-short-deck = a deck of 38 has no { $card }
error-envido-flor-first = a flor must be said first
error-envido-no-flor = there is no flor to say
error-envido-no-flors = that only answers the other side's flor
error-envido-no-call = there is no call to answer
error-envido-not-higher = { $call } cannot answer { $last }
error-envido-too-late = envido opens once, before one's first card, any flor and any accepted raise
error-envido-four = nothing is higher than four
error-envido-answer-first = an answer is due first
error-envido-no-counts = no counts are said after a raise
error-envido-counts-unknown = the hidden hands' counts are needed, as in: accept said:23,ok
error-envido-counts-wrong = { $said } cannot be what was said with these cards
error-envido-no-holding = no cards fit what seat { $seat } has played and said
error-envido-unseen = { $mv } tells of cards unseen, so only a record may hold it
`),{language:fi}=fn,M=function(e,t){let n=new dr(e,{useIsolating:!1});n.addResource(di),n.addResource(new li(t),{allowOverrides:!0});let r=(e,t={})=>{let i=n.getMessage(e)?.value;if(!i)return;let a=`name`in t&&t.name===r(`you`)?`you`:`other`;return n.formatPattern(i,{who:a,...t},[])};return r}(fi,fn.source),N=(e,t)=>M(e,t)??e,pi=new Intl.NumberFormat(fi),mi=new Intl.NumberFormat(fi,{style:`percent`}),hi=new Intl.ListFormat(fi,{style:`short`}),gi=(e,t)=>(t?new Intl.NumberFormat(fi,t):pi).format(e),_i=e=>mi.format(e),vi=e=>hi.format(e),yi=e=>({names:vi(e),count:e.length}),P={brand:`Folkplay`,pageTitle:e=>e?`${e} · Folkplay`:`Folkplay`,tagline:N(`tagline`),reconnecting:N(`reconnecting`),movePending:N(`move-pending`),moveNotPlayed:N(`move-not-played`),loading:N(`loading`),saving:N(`saving`),unstored:N(`unstored`),unfetched:N(`unfetched`),crashed:N(`crashed`),close:N(`close`),remove:N(`remove`),keep:N(`keep`),lobby:N(`lobby`),pastGames:N(`past-games`),study:N(`take-part`),play:N(`play`),gameButton:(e,t)=>N(`game-button`,{label:e,game:t}),backTo:e=>N(`back-to`,{game:e}),options:N(`options`),theGame:N(`the-game`),whoPlays:N(`who-plays`),ballots:N(`ballots`),ballotsHelp:N(`ballots-help`),noBallots:N(`ballots-none`),levelBallots:N(`ballots-level`),listedBallots:N(`ballots-list`),screenUnfetched:N(`screen-unfetched`),reload:N(`reload`),noAnswer:N(`no-answer`),club:N(`club-title`),rated:N(`rated`),ratedHelp:N(`rated-help`),guest:N(`guest`),rating:({rating:e,provisional:t})=>`${e}${t?`?`:``}`,toTournament:N(`tournament-back`),fineTuning:N(`fine-tuning`),seat:(e,...t)=>[N(`seat`,{seat:e}),...t].filter(Boolean).join(` · `),playedBy:N(`played-by`),person:N(`person`),openSeat:N(`open-seat`),access:N(`access`),accesses:{screen:N(`access-screen`),private:N(`access-private`),public:N(`access-public`)},accessHelp:{screen:N(`access-screen-help`),private:N(`access-private-help`),public:N(`access-public-help`)},clock:N(`clock`),noClock:N(`no-clock`),timeControl:({start_ms:e,increment_ms:t})=>N(`time-control`,{minutes:e/6e4,seconds:t/1e3}),name:N(`name`),yourName:N(`your-name`),you:N(`you`),player:e=>N(`numbered-player`,{seat:e}),thinkingTime:N(`thinking-time`),seconds:e=>N(`seconds`,{seconds:e/1e3}),pace:N(`pace`),paces:{relaxed:N(`pace-relaxed`),normal:N(`pace-normal`),brisk:N(`pace-brisk`),instant:N(`pace-instant`)},position:N(`position`),start:N(`start`),openTable:N(`open-table`),allGames:N(`all-games`),goneTitle:N(`gone-title`),goneWhy:N(`gone-why`),offers:{undo:N(`offer-undo`),hint:N(`offer-hint`),stop:N(`offer-stop`),resign:N(`offer-resign`),pause:N(`offer-pause`),resume:N(`offer-resume`),hurry:N(`offer-hurry`),rematch:N(`offer-rematch`)},queda:N(`queda`),quedaScore:e=>N(`queda-score`,{wins:e}),winsQueda:e=>N(`queda-won`,{team:e}),nextMatch:N(`next-match`),count:N(`count`),accept:N(`accept`),decisionOf:e=>N(`decision-of`,{name:e}),confirmResign:(e,t)=>({title:N(`resign-title`,{name:e}),warning:N(`resign-warning`,{sides:t}),yes:N(`resign-yes`)}),confirmDraw:(e,t)=>({title:N(`draw-title`,{name:e}),warning:N(`draw-warning`,{other:t}),yes:N(`draw-yes`)}),confirmCount:(e,t)=>({title:N(`count-title`),warning:N(`count-warning`,{forecast:e,others:vi(t),people:t.length}),yes:t.length>0?N(`count-agree`):N(`count-offer`)}),stopOffers:{made:(e,t)=>N(`stop-made`,{...yi(e),stop:t}),pending:(e,t)=>N(`stop-pending`,{...yi(e),stop:t}),early:(e,t)=>N(`stop-early`,{...yi(e),stop:t}),declined:(e,t)=>N(`stop-declined`,{...yi(e),stop:t})},stop:e=>N(e?`stop-count`:`stop-draw`),wouldWin:(e,t)=>e===null?N(`would-win-you`,{lead:t??0}):N(`would-win`,{name:e,lead:t??0}),wouldDraw:N(`would-draw`),keepPlaying:N(`keep-playing`),history:N(`history`),clockOf:e=>N(`clock-of`,{name:e}),away:N(`away`),stoodIn:N(`stood-in`),member:(e,t)=>t?N(`with-stand-in`,{name:e}):e,tally:(e,t)=>N(`tally`,{wins:e.map(([e,t])=>`${e} ${t}`).join(` · `),draws:t}),progress:(e,t)=>e<t?N(`progress`,{done:e,goal:t}):N(`progress-done`,{done:e}),team:vi,yourTurn:N(`your-turn`),toPlay:e=>N(`to-play`,{name:e}),thinking:e=>N(`thinking`,{name:e}),paused:N(`paused`),seekingHint:N(`seeking-hint`),passTo:e=>N(`pass-to`,{name:e}),reveal:N(`reveal`),revealWhen:N(`reveal-when`),youWin:N(`you-win`),wins:(e,t)=>N(`wins`,{team:e,size:t}),draw:N(`draw`),reasons:{board:N(`reason-board`),resignation:N(`reason-resignation`),time:N(`reason-time`),agreement:N(`reason-agreement`),forfeit:N(`reason-forfeit`)},resigned:e=>N(`resigned`,{name:e}),first:N(`first`),previous:N(`previous`),next:N(`next`),last:N(`last`),ply:N(`ply`),plyOf:(e,t)=>`${e} / ${t}`,zoomIn:N(`zoom-in`),zoomOut:N(`zoom-out`),zoomFit:N(`zoom-fit`)},bi=e=>e.charAt(0).toUpperCase()+e.slice(1),xi=e=>e.normalize(`NFD`).replace(/\p{M}/gu,``).replaceAll(` `,`-`).toLowerCase(),Si={title:e=>[`game-${xi(e)}`],summary:e=>[`game-${xi(e)}-summary`],option:e=>[`option-${e}`],optionAbout:(e,t)=>[`option-${e}-${t}-about`,`option-${t}-about`],choice:(e,t)=>[`choice-${e}-${t}`,`choice-${t}`],player:e=>[`player-${e}`],playerAbout:(e,t)=>[`player-${e}-${t}-about`,`player-${t}-about`]};function Ci({code:e,arguments:t},n){let r={};for(let[e,i]of Object.entries(t))r[e]=typeof i==`string`?i:Ci(i,n);return n(`error-${e}`,r)??e}var wi=`A bot of this server's own`,Ti=e=>e.map(e=>M(e)).find(Boolean),Ei={language:N(`language`),error:e=>bi(Ci(e,M)),title:e=>Ti(Si.title(e))??e,summary:(e,t)=>Ti(Si.summary(e))??t,option:e=>Ti(Si.option(e))??bi(e.replaceAll(`-`,` `)),optionAbout:(e,t,n)=>Ti(Si.optionAbout(e,t))??n,choice:(e,t)=>Ti(Si.choice(e,t))??(/^\d+\.\d+$/.test(t)?gi(+t):bi(t)),player:e=>Ti(Si.player(e))??bi(e),playerAbout:(e,t,n)=>n===wi?N(`own-bot`):Ti(Si.playerAbout(e,t))??n},[ea,ta]=[{colour:`white`},{colour:`black`}],na={title:N(`analysis-title`),game:N(`analysis-game`),fromTheStart:N(`analysis-from-the-start`),setUp:N(`analysis-set-up`),paste:N(`analysis-paste`),open:N(`analysis-open`),openFile:N(`analysis-open-file`),reading:N(`analysis-reading`),unreadable:N(`analysis-unreadable`),tooLarge:e=>N(`analysis-too-large`,{megabytes:e}),refused:Ei.error,found:(e,t)=>N(`analysis-found`,{found:String(e),all:String(t)}),player:N(`analysis-player`),event:N(`analysis-event`),versus:(e,t)=>N(`past-versus`,{one:e,other:t}),won:e=>N(`analysis-won`,{name:e}),plies:e=>N(`analysis-plies`,{count:e}),openGame:e=>N(`analysis-open-game`,{number:String(e)}),more:N(`analysis-more`),recent:N(`analysis-recent`),removeTitle:N(`analysis-remove-title`),removeWarning:N(`analysis-remove-warning`),pieces:N(`analysis-pieces`),clear:N(`analysis-clear`),toMove:N(`analysis-to-move`),editHelp:N(`analysis-edit-help`),white:N(`analysis-white`),black:N(`analysis-black`),draughtsmen:{w:bi(N(`draughts-man`,ea)),W:bi(N(`draughts-king`,ea)),b:bi(N(`draughts-man`,ta)),B:bi(N(`draughts-king`,ta))},analyse:N(`analysis-analyse`),engine:N(`analysis-engine`),depth:e=>N(`analysis-depth`,{depth:e}),deeper:N(`analysis-deeper`),stop:N(`analysis-stop`),speed:e=>N(`analysis-speed`,{nodes:gi(e,{notation:`compact`,maximumSignificantDigits:2})}),fromTables:N(`analysis-from-tables`),engineSettings:N(`analysis-engine-settings`),endless:N(`analysis-endless`),lines:N(`analysis-lines`),allLines:N(`analysis-all-lines`),threads:N(`analysis-threads`),hash:N(`analysis-hash`),megabytes:e=>gi(e,{style:`unit`,unit:`megabyte`}),bestLines:N(`analysis-best-lines`),percent:_i,proven:e=>[N(`analysis-loses`),N(`analysis-draws`),N(`analysis-wins`)][2*e]??``,often:e=>N(`analysis-often`,{share:_i(e)}),annotate:N(`analysis-annotate`),comment:N(`analysis-comment`),glyph:e=>N(`analysis-glyph-${e}`),draw:N(`analysis-draw`),drawHelp:N(`analysis-draw-help`),erase:N(`analysis-erase`),numbered:N(`analysis-numbered`),moves:N(`analysis-moves`),noMoves:N(`analysis-no-moves`),playOn:N(`analysis-play-on`),edit:N(`analysis-edit`),promoteToMain:N(`analysis-make-main`),deleteNode:N(`analysis-prune`),undoDelete:N(`analysis-undo-prune`),noStorage:N(`analysis-no-storage`),unstored:N(`analysis-unstored`),share:N(`analysis-share`),shareHelp:N(`analysis-share-help`),lossy:e=>N(`analysis-lossy`,{formats:e.join(`, `).toUpperCase()}),leftEnding:N(`analysis-left-ending`)},ra=Symbol.for(`pv`),ia=0;function F(t,n,r,i,a,o){n||={};var s,c,l=n;if(`ref`in l&&typeof t!=`function`)for(c in l={},n)c==`ref`?s=n[c]:l[c]=n[c];var u={type:t,props:l,key:r,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ra,__v:--ia,__i:-1,__u:0};return(a||o)&&(u.__source=a,u.__self=o),e.vnode&&e.vnode(u),u}var aa=1e4,oa={current:null};function sa(){return F(`div`,{ref:oa,class:`unseen`,"aria-live":`polite`})}function ca(e){if(!oa.current)return;let t=oa.current.appendChild(document.createElement(`p`));t.textContent=e,setTimeout(()=>t.remove(),aa)}function la(e,t){et(()=>{if(!e)return;let t=setTimeout(()=>ca(e));return()=>clearTimeout(t)},[e,t])}function ua({table:e,text:t,...n}){return la(t,e.moves.length),F(`p`,{role:`status`,"aria-live":`off`,...n,children:t})}function I(e,t){return[e,...Object.keys(t).filter(e=>t[e])].join(` `)}var da={arrow:`M5 19 19 5M10 5h9v9`,away:`M12 19h.01M8 15a6 6 0 0 1 8 0M4 10.5a12 12 0 0 1 16 0M5 4l14 16`,back:`M14.5 5.5 8 12l6.5 6.5`,bot:`M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3ZM12 8V4M9 12.5v2M15 12.5v2`,chart:`M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3`,check:`m5 12.5 4.5 4.5L19 7.5`,clock:`M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M12 7.5V12l3 2`,close:`M6 6l12 12M18 6 6 18`,copy:`M9 9h11v11H9ZM5 15H4V4h11v1`,download:`M12 4v11M7.5 10.5 12 15l4.5-4.5M5 20h14`,equal:`M6 9h12M6 15h12`,eye:`M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0`,first:`M6 5.5v13M17.5 5.5 11 12l6.5 6.5`,fit:`M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5`,flip:`M3 12s3.5-6 9-6 9 6 9 6-3.5 6-9 6-9-6-9-6ZM5 20 19 4`,ground:`M12 4v9M4 13h16M7.5 17h9M10.5 21h3`,hint:`M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4`,hurry:`M5 5.5 11.5 12 5 18.5M12.5 5.5 19 12l-6.5 6.5`,last:`M18 5.5v13M6.5 5.5 13 12l-6.5 6.5`,loop:`M8 4.5h8l5 7.5-5 7.5H8L3 12ZM8 13l4-4M12 15l4-4`,minus:`M5 12h14`,next:`M9.5 5.5 16 12l-6.5 6.5`,options:`M4 7h8M18 7h2M4 17h2M12 17h8M12 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M6 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0`,pause:`M8 5v14M16 5v14`,pen:`m4 20 1-5L16 4l4 4L9 19ZM14 6l4 4`,people:`M5.5 8.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M2.5 19.5c1-6 12-6 13 0M16 5.2a3.5 3.5 0 0 1 0 6.6M18 15.3c2 .7 3.2 2.1 3.5 4.2`,person:`M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c1-6.5 14-6.5 15 0`,plus:`M5 12h14M12 5v14`,puzzle:`M4 8h4a3 3 0 1 1 5 0h4v4a3 3 0 1 1 0 5v4H4Z`,rematch:`M4 11a8 8 0 0 1 15-3M20 3v5h-5M20 13a8 8 0 0 1-15 3M4 21v-5h5`,remove:`M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5`,resign:`M6 21V4c5-3 8 3 13 0v9c-5 3-8-3-13 0`,resume:`M7 4.5v15L19 12Z`,rules:`M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13`,send:`M4 4.5 21 12 4 19.5 7 12ZM7 12h6`,settings:`M10.2 3h3.6l.5 2.6 2.1 1.2 2.5-.9 1.8 3.2-2 1.7v2.4l2 1.7-1.8 3.2-2.5-.9-2.1 1.2-.5 2.6h-3.6l-.5-2.6-2.1-1.2-2.5.9-1.8-3.2 2-1.7v-2.4l-2-1.7 1.8-3.2 2.5.9 2.1-1.2ZM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0`,stop:`M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0M9 10h6M9 14h6`,trophy:`M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8`,turn:`M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4`,undo:`M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3`};function L({name:e}){return F(`svg`,{class:`icon`,viewBox:`0 0 24 24`,"aria-hidden":`true`,children:F(`path`,{d:da[e]})})}function fa({icon:e,label:t,variant:n,off:r=!1,onClick:i}){return F(`button`,{class:`button ${n??``}`,autofocus:n===`primary`,"aria-label":t,title:t,"aria-disabled":r,onClick:r?void 0:i,children:F(L,{name:e})})}var pa=1.5;function ma({camera:e}){return F(`div`,{class:`zoom-buttons`,children:[{icon:`minus`,label:P.zoomOut,on:e.canZoomOut,run:()=>e.zoom(1/pa)},{icon:`plus`,label:P.zoomIn,on:e.canZoomIn,run:()=>e.zoom(pa)},{icon:`fit`,label:P.zoomFit,on:e.canZoomOut,run:e.fit}].map(({icon:e,label:t,on:n,run:r})=>F(fa,{icon:e,label:t,variant:`bare`,off:!n,onClick:r},e))})}var ha=8,ga=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),_a=(e,t)=>({x:(e.x+t.x)/2,y:(e.y+t.y)/2}),va=class{pointers=new Map;tapping=!1;press(e,t){this.pointers.set(e,t),this.tapping=this.pointers.size===1}move(e,t){let n=this.pointers.get(e);if(!n||this.tapping&&ga(n,t)<ha)return null;this.tapping=!1,this.pointers.set(e,t);let r=[...this.pointers].find(([t])=>t!==e)?.[1];if(!r)return{from:n,to:t,factor:1};let i=ga(t,r)/Math.max(1,ga(n,r));return{from:_a(n,r),to:_a(t,r),factor:i}}release(e){let t=this.pointers.get(e);return this.pointers.delete(e),t&&this.tapping?t:null}},ya=.002,ba=32;function xa(e){let{left:t,top:n}=e.currentTarget.getBoundingClientRect();return{x:e.clientX-t,y:e.clientY-n}}function Sa(e){let{camera:t,label:n,keysHelp:r,onKeyDown:i,onTap:a,onHover:o,children:s}=e,[c]=k(()=>new va),{x:l,y:u,width:d,height:f}=t.visible;return F(`div`,{ref:t.ref,class:`viewport`,role:`application`,"aria-label":r,tabIndex:0,"data-play":!0,onKeyDown:i,onPointerDown:e=>{e.button===0&&(e.currentTarget.setPointerCapture(e.pointerId),c.press(e.pointerId,xa(e)))},onPointerMove:e=>{let n=c.move(e.pointerId,xa(e));n&&t.drag(n.from,n.to,n.factor),e.pointerType===`mouse`&&o(n?null:xa(e))},onPointerUp:e=>{let t=c.release(e.pointerId);t&&a(t,e.pointerType!==`mouse`)},onPointerCancel:e=>c.release(e.pointerId),onPointerLeave:()=>o(null),onWheel:e=>{e.preventDefault();let n=e.deltaY*(e.deltaMode===0?1:ba);t.zoom(Math.exp(-n*ya),xa(e))},children:F(`svg`,{role:`img`,"aria-label":n,viewBox:`${l} ${u} ${d} ${f}`,children:s})})}var Ca={drawings:[],from:null,draw:null,isNumbered:!1},wa=E(Ca),Ta=.44;function Ea({from:e,to:t}){let[n,r]=[t.x-e.x,t.y-e.y],[i,a]=[Math.hypot(n,r),Math.atan2(r,n)*180/Math.PI],o=`translate(${e.x} ${e.y}) rotate(${a})`;return i===0?F(`circle`,{r:Ta,transform:o}):F(`path`,{d:`M0-.07H${i-.4}v-.17l.4.24-.4.24v-.17H0z`,transform:o})}function eo({centreOf:e}){let{drawings:t,from:n}=A(wa),r=n===null?[]:[{from:n,to:n,colour:`begun`}];return[...t,...r].map(({colour:t,...n},r)=>{let[i,a]=[e(n.from),e(n.to)];return i&&a&&F(`g`,{class:`drawing`,"data-colour":t,children:F(Ea,{from:i,to:a})},r)})}var to={lines:[]},no=E(to),R=1.2,ro=({width:e,height:t})=>({width:e-1+2*R,height:t-1+2*R});function z(e){let[t=0,n=0]=e.split(`,`).map(Number);return{x:t,y:n}}var io=({x:e,y:t})=>`${e},${t}`,ao=({width:e,height:t},{x:n,y:r})=>n>=0&&r>=0&&n<e&&r<t,oo=E(0),so=(e,{x:t,y:n})=>({x:t,y:e===0?n:e-n});function co(){let e=A(oo);return t=>so(e,t)}function B(e){let{x:t,y:n}=co()(z(e.move));return F(`g`,{class:e.class,"data-point":e.move,transform:`translate(${t},${n})`,children:e.children})}var lo=e=>/^\d+,\d+/.exec(e??``)?.[0];function uo({move:e,kind:t,text:n}){let r=lo(e);return r===void 0?null:F(B,{move:r,class:`advised ${t}`,children:[F(`circle`,{r:t===`then`?.3:.46}),F(`text`,{transform:`scale(0.01)`,children:n})]})}function fo(){let{lines:e,wrong:t}=A(no);return F(`g`,{"aria-hidden":`true`,children:[(e[0]?.moves.slice(1,5)??[]).map((e,t)=>F(uo,{move:e,kind:`then`,text:t+2},e)),e.map(({moves:e,value:t},n)=>F(uo,{move:e[0],kind:n===0?`best`:`other`,text:t===1?`★`:Math.min(99,Math.round(100*t))},n)),F(uo,{move:t,kind:`wrong`,text:`?`})]})}var po={board:(e,t)=>N(`board-size`,{width:e,height:t}),keys:N(`board-keys`),confirm:e=>N(`board-confirm`,{point:e}),hint:e=>N(`board-hint`,{move:e})};function mo({move:e,size:t}){let{x:n,y:r}=co()(z(e));return F(B,{move:e,class:`aim`,children:[F(`path`,{d:`M${-n-.5} 0h${t.width}M0 ${-r-.5}v${t.height}`}),F(`rect`,{x:-.55,y:-.55,width:1.1,height:1.1,rx:.2})]})}function ho({size:e,aim:t,hinted:n,children:r}){return F(Sa,{camera:t.camera,label:po.board(e.width,e.height),keysHelp:po.keys,...t.handlers,children:F(`g`,{transform:`translate(${R} ${R})`,children:F(oo.Provider,{value:t.topRow,children:[r,F(fo,{}),F(eo,{centreOf:e=>so(t.topRow,z(e))}),n&&F(B,{move:n,class:`hinted-point`,children:F(`circle`,{r:.4})}),t.aimed&&F(mo,{move:t.aimed,size:e})]})})})}var go=`ground`,V=e=>e.board;function _o(e){let[t=``,...n]=e.split(`/`);return{head:t,point:t.includes(`,`)?t:null,chains:n.map(e=>e.split(`;`))}}var vo=(e,t)=>[e,...t.map(e=>e.join(`;`))].join(`/`);function yo(e){let t=new Map;for(let{point:n,chains:r}of e.map(_o))n!==null&&!t.get(n)?.length&&t.set(n,r);return t}var bo=e=>e.flatMap((e,t)=>Array.from(e).flatMap((e,n)=>e===`.`?[]:[{point:io({x:n,y:t}),seat:Number(e)}])),xo=e=>bo(e.dots).map(t=>({...t,captured:!Co(e,t.point,t.seat)})),So=({loose:e,seat:t})=>bo(e).flatMap(e=>e.seat===t?[e.point]:[]);function Co({dots:e,holders:t},n,r){let{x:i,y:a}=z(n);return[e,t].every(e=>e[a]?.[i]===String(r))}function wo(e){let{margin:t,ending:n}=V(e);return e.seats.length===2&&(!e.result||n!==null)&&t!==0?Math.abs(t):null}var To=e=>N(`dots-given-up`,{count:e}),Eo=e=>`${e<0?`−`:`+`} ${gi(Math.abs(e))}`,es=e=>e===0?``:` ${Eo(e)}`,H={...po,subtitle:({rules:e=``})=>M(`dots-rules-${e}`)??e,rules:{classic:N(`dots-classic`),russian:N(`dots-russian`),polish:N(`dots-polish`)},noMoves:{classic:N(`dots-no-moves-classic`),russian:N(`dots-no-moves-russian`),polish:N(`dots-no-moves-polish`)},positionHelp:N(`dots-position-help`),move:e=>M(`dots-move-${e}`)??bi(e),pen:e=>N(`dots-pen-${e}`),komi:es,score:e=>e.join(` : `),lead:e=>N(`dots-lead`,{lead:e}),canCapture:N(`dots-can-capture`),capture:N(`dots-capture`),redraw:N(`dots-redraw`),decline:N(`dots-decline`),howToRedraw:N(`dots-how-to-redraw`),back:N(`dots-back`),cancel:N(`dots-cancel`),previewGrounding:N(`dots-weigh-grounding`),ground:N(`dots-ground`),groundingCost:(e,t)=>{let n={dots:To(e),margin:Math.abs(t)};return N(t===0?`dots-grounding-draws`:t>0?`dots-grounding-wins`:`dots-grounding-loses`,n)},hintGround:N(`dots-hint-ground`),grounded:(e,t)=>N(`dots-grounded`,{name:e,dots:To(t)}),offered:(e,t)=>N(`dots-offered`,{offer:e,forecast:t}),full:N(`dots-full`),counted:N(`dots-counted`),rounded:e=>N(`dots-rounded`,{name:e}),finalCount:N(`dots-final-count`),sum:(e,t,n)=>N(`dots-sum`,{captured:e,free:t,komi:es(n),total:e+t/2+n})};function ts({table:e,play:t,input:n}){let{draft:r}=n,i={label:H.cancel,icon:`close`,run:n.cancel},a={label:H.previewGrounding,icon:`ground`,run:n.previewGrounding},o=e.legal.includes(`ground`)?[a]:[];if(!r)return o;if(r.kind===`ground`)return[{...a,label:H.ground,primary:!0,run:()=>t(go)},i];let{point:s,chains:c}=r,l={primary:!0,run:()=>t(vo(s,c))},u={...l,label:H.capture,icon:`loop`};if(r.kind===`redrawn`){let e=c.length===0;return[{...u,disabled:e},{label:H.back,icon:`undo`,run:n.stepBack,disabled:e},i]}return c.length===0?[{...l,label:H.confirm(s),icon:`check`},...o]:[u,{label:H.redraw,icon:`pen`,run:()=>n.redraw(s)},{label:H.decline,icon:`check`,run:()=>t(s)}]}function ns(e){return ts(e).map(({label:t,icon:n,run:r,primary:i=!1,disabled:a})=>F(`button`,{class:I(`button`,{primary:i}),disabled:a,onClick:()=>{r(),e.input.aim.camera.ref.current?.focus({preventScroll:!0})},children:[F(L,{name:n}),t]},t))}var rs=e=>M(`gomoku-colour-${e.toLowerCase()}`)??e,is={swap2:`Swap2`,soosyrv8:`Soosyrv-8`,taraguchi10:`Taraguchi-10`},U={...po,subtitle:({rules:e=``,edge:t,opening:n=``,"closed-overline":r})=>[r===`fails`?N(`gomoku-overline-fails`):M(`gomoku-rules-${e}`)??e,...t===`blocks`?[N(`gomoku-edge-blocks`)]:[],...n in is?[is[n]]:[]].join(` · `),blockedEnds:N(`gomoku-blocked-ends`),lay:e=>N(`gomoku-lay`,{stones:e}),pick:e=>N(`gomoku-pick`,{colour:rs(e)}),opening:N(`option-opening`),duty:function(e,t){return e.kind===`lay`?e.zone===null?N(`gomoku-lay`,{stones:1}):N(`gomoku-zone`,{side:e.zone}):N(`gomoku-duty-${e.kind}`,{left:t})},offers:e=>N(`gomoku-offers`,{count:e}),offer:e=>N(`gomoku-offer`,{point:e}),pass:N(`gomoku-pass`),passed:N(`gomoku-passed`),did:(e,t)=>N(`gomoku-did`,{name:e,what:t}),choose:e=>e?N(`gomoku-choose`,{colour:rs(e)}):N(`gomoku-add-two`),chose:(e,t)=>t?N(`gomoku-chose`,{name:e,colour:rs(t)}):N(`gomoku-chose-two`,{name:e}),forbidden:e=>N(`gomoku-forbidden`,{point:e}),failed:e=>N(`gomoku-failed-${e}`),laysThree:N(`gomoku-lays-three`),picksColour:N(`gomoku-picks-colour`),noMoves:N(`gomoku-no-moves`),positionHelp:N(`gomoku-position-help`)},W={newGame:N(`announce-new-game`),backTo:e=>N(`announce-back-to`,{move:e}),backToStart:N(`announce-back-to-start`),played:(e,t)=>N(`announce-played`,{name:e,move:t}),empty:e=>N(`announce-empty`,{point:e}),placed:(e,t,n)=>N(`announce-placed`,{name:e,colour:rs(t),point:n}),stone:(e,t)=>N(`announce-stone`,{point:e,colour:rs(t)}),moved:(e,t,n)=>N(`announce-moved`,{name:e,from:t,to:n}),jumped:(e,t,n,r)=>N(`announce-jumped`,{name:e,from:t,to:n,squares:r}),crowned:e=>N(`announce-crowned`,{square:e}),captured:(e,t)=>N(`announce-captured`,{name:e,score:t}),dot:(e,t)=>N(`announce-dot`,{point:e,name:t}),capturedDot:(e,t)=>N(`announce-captured-dot`,{point:e,name:t}),inBase:(e,t)=>N(`announce-in-base`,{point:e,name:t}),chainAt:e=>N(`announce-chain-at`,{point:e}),chainClosed:N(`announce-chain-closed`),vira:e=>N(`announce-vira`,{card:e}),muestra:e=>N(`announce-muestra`,{card:e}),dealt:e=>N(`announce-dealt`,{cards:e})},G=(e,t)=>e.seats[t-1]?.name??``,as=(e,t)=>e.seats[t-1]?.side??t,os=(e,t)=>e.seats.filter(e=>e.side===t),ss=({moves:e,seats:t},n)=>e.some(({seat:e,stand_in:r})=>r&&t[(e??0)-1]===n);function cs(e,t,n=e=>e.name){let r=os(e,t).sort((e,t)=>Number(t.yours)-Number(e.yours));return P.team(r.map(n))}var ls=e=>e.seats.filter(({yours:e})=>e),us=e=>[...new Set(e.seats.map(({side:e})=>e))];function ds(e){let[t,n]=ls(e);return t&&!n?t.side:null}var fs=({room:e,seats:t})=>e?.proposal?.declined_by===null&&e.proposal.awaited.some(e=>t[e-1]?.yours);function ps(e){if(e.result)return``;if(e.paused)return P.paused;if(e.hinting)return P.seekingHint;if(e.stop){let t=e.seats.flatMap(({name:e,player:t})=>t===null?[]:[e]);return P.stopOffers[e.stop](t,P.stop(e.count!==null))}let t=e.seats[(e.viewer??0)-1]?.yours&&ds(e)!==null;if(e.legal.length>0&&t)return P.yourTurn;let n=e.turn.find(t=>t===e.viewer)??e.turn[0];if(n===void 0)return``;let r=e.seats[n-1];return(r?.player||r?.thinking?P.thinking:P.toPlay)(G(e,n))}function ms(e,t){let n=e.count?.winner??null;return n===null?P.wouldDraw:P.wouldWin(n===ds(e)?null:cs(e,n),t)}function hs(e,{winner:t}){if(t===null)return P.draw;let n=ls(e).some(t=>ss(e,t));if(t===ds(e)&&!n)return P.youWin;let r=cs(e,t,t=>P.member(t.name,ss(e,t)));return P.wins(r,os(e,t).length)}var gs=(e,{reason:t})=>e.resigned===null?P.reasons[t]:P.resigned(G(e,e.resigned));function _s(e){let t=t=>os(e,t)[0]?.wins??0;return P.tally(us(e).map(n=>[cs(e,n),t(n)]),e.draws)}var vs=2,ys=({queda:e})=>e!==null&&!e.includes(vs);function bs(e){if(!e.queda)return null;let t=e.queda.map((t,n)=>`${cs(e,n+1)} ${t}`).join(` · `);return ys(e)?P.quedaScore(t):`${P.winsQueda(cs(e,e.queda.indexOf(vs)+1))} · ${t}`}var xs=e=>e.length>1&&e[0]===e.at(-1),Ss=e=>e.find(e=>!xs(e))??[];function Cs(e,t){let n=Ss(e);if(t===n.at(-1))return ws(e);let r=n.indexOf(t),i=r>0||r===0&&n.length<3;return[...e.filter(xs),i?n.slice(0,r+1):[...n,t]]}function ws(e){let t=e.at(-1)?.slice(0,-1)??[];return[...e.slice(0,-1),...t.length>0?[t]:[]]}var Ts=e=>e.replace(`,`,`, `),Es=(e,t)=>{let{bases:n,score:r}=V(e),{seat:i,move:a=``}=e.moves[t]??{},{point:o}=_o(a);if(!i||o===null)return[];let s={text:W.played(G(e,i),Ts(o)),sound:`dot`},c=n.find(e=>e.ply===t+1);return c?[s,{text:W.captured(G(e,c.seat),H.score(r)),sound:`capture`}]:[s]};function ec(e,t){let{dots:n,holders:r}=V(e),{x:i,y:a}=z(t),[o,s]=[n,r].map(e=>Number(e[a]?.[i])),c=Ts(t);return o?(o===s?W.dot:W.capturedDot)(c,G(e,o)):s?W.inBase(c,G(e,s)):W.empty(c)}var tc=[`M-.25 0a.25.25 0 1 0 .5 0 .25.25 0 1 0-.5 0`,`M0-.31.31 0 0 .31-.31 0Z`,`M0-.31.3.22H-.3Z`,`M-.23-.23.23.23M.23-.23-.23.23`];function nc({seat:e}){return F(`path`,{class:`nib`,"data-pen":e,d:tc[e-1]})}function rc({seat:e}){return F(`svg`,{class:`dot-icon`,viewBox:`-0.4 -0.4 0.8 0.8`,"aria-hidden":`true`,children:F(nc,{seat:e})})}var ic=[45,-45,90,0];function ac({seat:e,chain:t,class:n}){let r=it(),i=t.join(` `);return F(`g`,{class:`loop ${n}`,"data-pen":e,children:[F(`pattern`,{id:r,width:.236,height:1,patternUnits:`userSpaceOnUse`,patternTransform:`rotate(${ic[e-1]??0})`,children:F(`rect`,{width:.05,height:1})}),F(`polygon`,{class:`shading`,points:i,fill:`url(#${r})`}),F(`polygon`,{class:`outline`,points:i})]})}function oc({seat:e,draft:t}){let n=t.kind===`dot`,r=n?t.chains:t.chains.filter(xs),i=n?[]:Ss(t.chains);return F(`g`,{"data-pen":e,children:[r.map((t,n)=>F(ac,{seat:e,chain:t,class:`drafted`},n)),F(`polyline`,{class:`trace`,points:i.join(` `)}),[...new Set([...i.slice(0,1),...i.slice(-1)])].map(e=>F(B,{move:e,class:`trace-end`,children:F(`circle`,{r:.42})},e)),F(B,{move:t.point,class:n?`ghost`:`placed`,children:F(nc,{seat:e})})]})}function sc({table:e,input:t}){let{count:n,grounding:r,ending:i}=V(e),{draft:a,hovered:o,seat:s}=t,c=i===`agreed`||e.stop===`made`?n?.pools:[],l=(i===`grounded`||a?.kind===`ground`)&&r?So(r):[];return F(b,{children:[c?.map(({seat:e,chain:t},n)=>F(ac,{seat:e,chain:t,class:`pool`},n)),l.map(e=>F(B,{move:e,class:`loose`,children:F(`circle`,{r:.52})},e)),a&&a.kind!==`ground`&&F(oc,{seat:s,draft:a}),!a&&o!==null&&F(B,{move:o,class:`ghost`,children:F(nc,{seat:s})})]})}function cc(e,t){let n=Object.entries(t).map(e=>e.join(`=`));return n.length>0?`${e}:${n.join(`,`)}`:e}function lc(e){let[t=``,...n]=e.split(/[:,]/);return{name:t,options:Object.fromEntries(n.map(e=>e.split(`=`)))}}var uc=({name:e,game:t})=>cc(e,lc(t).options),dc=E(!0),fc=E(!1);function pc(e){let t=A(dc),n=rt(()=>performance.now(),[e]),r=rt(()=>t?null:performance.now(),[t]),[,i]=k({}),a=e.running?Math.max(0,(r??performance.now())-n):0,o=Math.max(0,e.ms-a);return et(()=>{if(!e.running||!t||o===0)return;let n=setTimeout(()=>i({}),o%1e3+1);return()=>clearTimeout(n)}),Math.ceil(o/1e3)}var mc=20;function hc({left:e,label:t}){let n=pc(e),r=A(dc);return F(`span`,{class:I(`clock`,{running:e.running&&r,frozen:!r,low:n<=mc}),role:`timer`,"aria-label":t,children:[Math.floor(n/60),`:`,String(n%60).padStart(2,`0`)]})}function gc({icon:e,label:t}){return F(`small`,{role:`img`,"aria-label":t,title:t,children:F(L,{name:e})})}function _c({table:e,seat:t,children:n}){let r=e.seats[t-1];if(!r)return null;let{name:i,player:a,thinking:o,side:s,presence:c,clock:l,badge:u}=r,d=e.room!==null&&a===null&&u?.member===null,f=[u?.rating&&P.rating(u.rating),d&&P.guest].filter(Boolean).join(` `),p=!e.result&&e.turn.includes(t);return F(`div`,{class:I(`nameplate`,{due:p,thinking:o}),"data-side":s,"aria-current":p,children:[n,F(`div`,{class:`who`,children:[F(`b`,{children:i}),f&&F(`span`,{class:`marks`,children:f})]}),a!==null&&F(`small`,{title:a,children:[F(L,{name:`bot`}),F(`span`,{children:Ei.player(lc(a).name).toLowerCase()})]}),c.type===`away`&&F(gc,{icon:`away`,label:P.away}),c.type===`stood-in`&&F(gc,{icon:`bot`,label:P.stoodIn}),l&&F(hc,{left:l,label:P.clockOf(i)})]})}function vc({table:e,badge:t}){return F(`div`,{class:`rivals`,"data-seats":e.seats.length,children:e.seats.map((n,r)=>F(_c,{table:e,seat:r+1,children:t(r+1)},r))})}var yc=2,bc=(e,t)=>t===yc?V(e).komi:0;function xc({table:e}){let{score:t}=V(e);return F(vc,{table:e,badge:n=>F(b,{children:[F(rc,{seat:n}),F(`span`,{class:`captures`,"data-pen":n,children:[F(`strong`,{children:t[n-1]},t[n-1]),H.komi(bc(e,n))]})]})})}function Sc({table:e}){let{count:t}=V(e);return F(`ul`,{class:`final-count`,"aria-label":H.finalCount,children:t?.dots.map((n,r)=>F(`li`,{children:[F(rc,{seat:r+1}),F(`b`,{children:G(e,r+1)}),H.sum(n,t.free[r]??0,bc(e,r+1))]},r))})}var K=e=>Array.from({length:e},(e,t)=>t);function Cc({size:e,columnLabel:t,rowLabel:n,children:r}){let i=co(),a=(e,t)=>({x:10*e,y:10*i({x:e,y:t}).y});return F(b,{children:[F(`rect`,{class:`sheet`,x:-R,y:-R,rx:.25,...ro(e)}),r,F(`g`,{class:`coordinates`,transform:`scale(0.1)`,children:[K(e.width).map(e=>F(`text`,{...a(e,-.84),children:t(e)},e)),K(e.height).map(e=>F(`text`,{...a(-.84,e),children:n(e)},e))]})]})}function wc({width:e,height:t}){let n=K(e).map(e=>`M${e} -0.5v${t}`),r=K(t).map(t=>`M-0.5 ${t}h${e}`);return F(b,{children:[F(`path`,{class:`ruling`,d:[...n,...r].join(``)}),F(`path`,{class:`margin-line`,d:`M0 0H${e-1}V${t-1}H0Z`})]})}function Tc({board:e}){let{width:t,height:n,bases:r,last:i}=e;return F(b,{children:[F(Cc,{size:e,columnLabel:String,rowLabel:String,children:F(wc,{width:t,height:n})}),r.map(({seat:e,chain:t,covered:n},r)=>F(ac,{seat:e,chain:t,class:I(`base`,{covered:n})},r)),i!==null&&F(B,{move:i,class:`last-move`,children:F(`circle`,{class:`last`,r:.55})}),xo(e).map(({point:e,seat:t,captured:n})=>F(B,{move:e,class:I(`dot`,{captured:n,latest:e===i}),children:F(nc,{seat:t})},e))]})}function Ec(e){let{ending:t,grounding:n,count:r,margin:i,komi:a}=V(e);if(t===`grounded`&&n)return H.grounded(G(e,n.seat),So(n).length);if(t!==`agreed`)return t===`full`?H.full:``;if(!r)return H.counted;let{dots:o,free:s}=r,c=i+a-(o[0]-o[1])-(s[0]-s[1])/2;return c===0?H.counted:H.rounded(G(e,c<0?1:2))}function el(e,t){let{grounding:n}=V(e);if(e.result)return Ec(e);if(t?.kind===`ground`)return n?H.groundingCost(So(n).length,n.margin):``;if(t?.kind===`redrawn`)return H.howToRedraw;if(t&&t.chains.length>0)return H.canCapture;if(e.hint){let{point:t}=_o(e.hint);return t===null?H.hintGround:H.hint(t)}return e.stop!==`made`||e.hinting?ps(e):H.offered(ps(e),ms(e,wo(e)))}var tl=(e,t,n)=>Math.min(Math.max(e,t),n),nl=72,rl=({view:e,world:t})=>Math.min(e.width/t.width,e.height/t.height),il=e=>Math.max(1,nl/rl(e)),al=(e,t)=>rl(t)*e.zoom;function ol(e,t){let n=al(e,t),r=t.view.width/n,i=t.view.height/n;return{x:e.x-r/2,y:e.y-i/2,width:r,height:i}}function sl(e,t,n){let{x:r,y:i}=ol(e,t),a=al(e,t);return{x:r+n.x/a,y:i+n.y/a}}function cl(e,t){let n=tl(e.zoom,1,il(t)),r=ol({...e,zoom:n},t),i=(e,t,n)=>t>=n?n/2:tl(e,t/2,n-t/2);return{zoom:n,x:i(e.x,r.width,t.world.width),y:i(e.y,r.height,t.world.height)}}function ll(e,t,n,r,i=1){let a=tl(e.zoom*i,1,il(t)),o=sl(e,t,n),s=sl({...e,zoom:a},t,r);return cl({zoom:a,x:e.x+o.x-s.x,y:e.y+o.y-s.y},t)}function ul(e,t,n){let{width:r,height:i}=ol(e,t);return Math.abs(n.x-e.x)<=(r-1)/2&&Math.abs(n.y-e.y)<=(i-1)/2?e:cl({...e,...n},t)}function dl(e){let t=nt(null),[n,r]=k(e),[i,a]=k({x:0,y:0,zoom:1});tt(()=>{let e=t.current;if(!e)return;let n=()=>{let{width:t,height:n}=e.getBoundingClientRect();t>0&&n>0&&r({width:t,height:n})},i=new ResizeObserver(n);return i.observe(e),n(),()=>i.disconnect()},[]);let o={view:n,world:e},s=cl(i,o),c={x:n.width/2,y:n.height/2},l=e=>a(t=>e(cl(t,o)));return{ref:t,visible:ol(s,o),cellPx:al(s,o),canZoomIn:s.zoom<il(o),canZoomOut:s.zoom>1,toWorld:e=>sl(s,o,e),drag:(e,t,n)=>l(r=>ll(r,o,e,t,n)),zoom:(e,t=c)=>l(n=>ll(n,o,t,t,e)),fit:()=>l(e=>({...e,zoom:1})),show:e=>l(t=>ul(t,o,e))}}var fl=36,pl=16,ml=30,hl=5,gl={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}};function _l({table:e,size:t,countsUpwards:n,focus:r,describe:i,...a}){let{draw:o}=A(wa),s=dl(ro(t)),[c,l]=k(null),[u,d]=k(null),f=e.legal.length>0||o!==null,p=n?t.height-1:0;function m(e,t){return o?.(e),o!==null||a.choose(e,t)}function h(e){let{x:t,y:n}=so(p,e);s.show({x:t+R,y:n+R})}tt(()=>l(null),[e.moves.length]),et(()=>{r!==null&&h(z(r))},[r]);function g(e){let{x:n,y:r}=s.toWorld(e),i=so(p,{x:Math.round(n-R),y:Math.round(r-R)});return ao(t,i)?io(i):null}function _(a,o=1){let s=c??r,{x:u,y:d}=s?z(s):{x:t.width>>1,y:t.height>>1},f={x:tl(u+a.x*o,0,t.width-1),y:tl(d+a.y*(n?-o:o),0,t.height-1)};l(io(f)),ca(i(e,io(f))),h(f)}return{camera:s,topRow:p,aimed:f?c:null,hovered:u,clear:()=>l(null),handlers:{onTap:function(e,t){let n=f?g(e):null,r=!t||s.cellPx>=fl?`sure`:`rough`;n!==null&&m(n,n===c?`confirmed`:r)||(l(n),t&&s.cellPx<pl&&s.zoom(ml/s.cellPx,e))},onKeyDown:function(e){let{key:t,altKey:n,ctrlKey:r,metaKey:i,shiftKey:a}=e;if(!f||n||r||i)return;let o=gl[t];if(o)_(o,a?hl:1);else if(t===`Escape`)l(null);else if(t!==`Enter`&&t!==` `)return;else c===null?_({x:0,y:0}):m(c,`confirmed`);e.preventDefault()},onHover:e=>d(e&&g(e))}}}function vl({table:e,play:t}){let n=V(e),r=e.turn[0]??1,i=rt(()=>yo(e.legal),[e.legal]),[a,o]=k(null);tt(()=>o(null),[e.moves.length,e.result!==null]);function s(e){return a?.kind===`redrawn`?e===a.point||Co(n,e,r):i.has(e)}let c=e.hint===null?null:_o(e.hint).point,l=_l({table:e,size:n,focus:c??n.last,choose:function(e,n){if(a?.kind===`redrawn`)return s(e)&&o({...a,chains:Cs(a.chains,e)}),!0;o(null);let r=i.get(e),c=a===null&&r?.length===0;return!r||n===`rough`||n===`sure`&&!c?!1:(t(vo(e,r)),!0)},describe:ec});function u(e){o(e),l.clear()}return{aim:l,seat:r,hinted:c,draft:a??function(){let e=l.aimed!==null&&i.get(l.aimed);return l.aimed!==null&&e?{kind:`dot`,point:l.aimed,chains:e}:null}(),hovered:l.hovered!==null&&s(l.hovered)?l.hovered:null,redraw:e=>u({kind:`redrawn`,point:e,chains:[]}),stepBack:()=>{a?.kind===`redrawn`&&o({...a,chains:ws(a.chains)})},previewGrounding:()=>{u({kind:`ground`}),l.camera.fit()},cancel:()=>u(null)}}var yl=[`...................`,`........O..........`,`.....XX..OO.X..O...`,`..O.XooXOxxO..X....`,`...O.XoXOxOX...XO..`,`..X.O.XO.O.X.O.....`,`......O.X.X........`,`...................`,`...................`],bl=e=>yl.map(t=>t.replace(/\w/g,t=>String(e[t]))),xl=(e,t)=>({seat:e,chain:t.split(` `),ply:0,covered:!1}),Sl={width:19,height:yl.length,dots:bl({X:1,x:1,O:2,o:2}),holders:bl({X:1,x:2,O:2,o:1}),bases:[xl(1,`5,2 6,2 7,3 7,4 6,5 5,4 4,3`),xl(2,`9,2 10,2 11,3 10,4 9,5 8,4 8,3`)],last:`9,5`},Cl=E({draft:null,setDraft:()=>void 0});function wl(e){let{draft:t,setDraft:n}=A(Cl),r={...e,...t};return[r,e=>n({...r,...e})]}function Tl({label:e,icon:t,variant:n,...r}){let i=[t&&F(L,{name:t}),e];return{...r,class:n?`button ${n}`:`button`,children:i}}var q=e=>F(`button`,{...Tl(e)}),El=e=>F(`a`,{...Tl(e)});function eu(e){let t=it();return F(`div`,{class:`field`,children:[F(`label`,{for:t,children:e.label}),e.children(t),e.help&&F(`small`,{children:e.help})]})}function tu(e){let{label:t,help:n,onChange:r,isSecret:i,...a}=e;return F(eu,{label:t,help:n,children:e=>F(`input`,{id:e,...i?{type:`password`}:{type:`text`},autocomplete:`off`,spellcheck:!1,onInput:e=>r(e.currentTarget.value),...a})})}function nu(e){let{label:t,help:n,value:r,entries:i,onChange:a}=e;return F(eu,{label:t,help:n,children:e=>F(`select`,{id:e,value:i.find(([e])=>e===r)?.[1],onChange:e=>{let t=i[e.currentTarget.selectedIndex];t&&a(t[0])},children:i.map(([,e])=>F(`option`,{children:e},e))})})}function ru(e){let{label:t,help:n,value:r,entries:i,required:a,onChange:o,children:s}=e,c=it();return F(`fieldset`,{class:`field`,children:[F(`legend`,{children:t}),F(`div`,{class:`chips`,children:[i.map(([e,t])=>F(`label`,{class:`chip`,children:[F(`input`,{type:`radio`,name:c,required:a,checked:e===r,onChange:()=>o(e)}),t]},t)),s]}),n&&F(`small`,{children:n})]})}function iu({label:e,value:t,onChange:n}){return F(`label`,{class:`switch`,children:[F(`input`,{type:`checkbox`,role:`switch`,checked:t,onChange:()=>n(!t)}),e]})}function au({brushes:e,brush:t,onBrush:n,movers:r,mover:i,onMover:a,onClear:o}){return F(`div`,{class:`palette`,children:[F(`div`,{class:`buttons`,role:`group`,"aria-label":na.pieces,children:[e.map(({mark:e,label:r,icon:i})=>F(`button`,{class:`button`,"aria-label":r,title:r,"aria-pressed":e===t,onClick:()=>n(e),children:i},e)),F(q,{label:na.clear,onClick:o})]}),F(ru,{label:na.toMove,help:na.editHelp,value:i,entries:r.map((e,t)=>[t,e]),onChange:a})]})}var ou=(e,t,n)=>e.slice(0,t)+(e[t]===n?`.`:n)+e.slice(t+1);function su(e){let{table:t,onChange:n,skin:r,countsUpwards:i,brushes:a,name:o,draw:s,write:c}=e,[{rows:l,mover:u},d]=wl({rows:e.rows,mover:e.mover}),[f,p]=k(a[0]?.mark??`.`),m={width:l[0]?.length??0,height:l.length},h=_l({table:{...t,legal:[`.`]},size:m,countsUpwards:i,focus:null,describe:(e,t)=>{let{x:n,y:r}=z(t),i=a.find(({mark:e})=>e===l[r]?.[n])?.label;return i===void 0?W.empty(o(t)):W.stone(o(t),i)},choose:(e,t)=>{if(t===`rough`)return!1;let{x:n,y:r}=z(e);return d({rows:l.map((e,t)=>t===r?ou(e,n,f):e)}),!0}});return et(()=>n(c(l,u)),[l,u]),F(b,{children:[F(`div`,{class:`grid-game editor ${r}`,children:[F(ho,{size:m,aim:h,hinted:null,children:s(l)}),F(`div`,{class:`board-bar`,children:[F(`span`,{}),F(ma,{camera:h.camera})]})]}),F(au,{brushes:a,brush:f,mover:u,movers:a.map(({label:e})=>e),onBrush:p,onMover:e=>d({mover:e}),onClear:()=>d({rows:l.map(e=>`.`.repeat(e.length))})})]})}var cu=`abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ`,lu=({x:e,y:t})=>cu.charAt(e)+cu.charAt(t),uu=(e,t)=>t.length>0?e+t.map(e=>`[${e}]`).join(``):``,du=[{dots:`AB`,turn:`B`},{dots:`AW`,turn:`W`},{dots:`AT`,turn:`3`},{dots:`AF`,turn:`4`}];function fu(e,t,n){let r=t=>e.flatMap((e,n)=>Array.from(e).flatMap((e,r)=>e===t?[lu({x:r,y:n})]:[])),i=n.map(({chain:e})=>e.map(z).map(lu).join(``));return`${du.map((e,t)=>uu(e.dots,r(String(t+1)))).join(``)}${uu(`AC`,i)}PL[${du[t]?.turn??`B`}]`}var pu={Board:function({table:e,play:t}){let n=V(e),r=vl({table:e,play:t}),{draft:i}=r;la(i?.kind===`redrawn`?function(e){let t=e.at(-1)??[],n=t.at(-1);return n===void 0?null:xs(t)?W.chainClosed:W.chainAt(Ts(n))}(i.chains):null);let a=rt(()=>F(Tc,{board:n}),[n]);return F(`div`,{class:I(`grid-game paper dots-game`,{pointing:r.hovered!==null}),onKeyDown:({key:e})=>e===`Escape`&&r.cancel(),children:[F(xc,{table:e}),F(ho,{size:n,aim:r.aim,hinted:r.hinted,children:[a,F(sc,{table:e,input:r})]}),F(`div`,{class:`board-bar`,children:[F(ua,{table:e,text:el(e,i)}),F(ma,{camera:r.aim.camera}),F(`div`,{class:`actions`,children:[n.ending===`agreed`&&n.count&&F(Sc,{table:e}),F(ns,{table:e,play:t,input:r})]})]})]})},Cover:function({name:e}){let t=e===`kropki`;return F(`svg`,{class:`paper`,viewBox:t?`5.2 0.3 8 6.4`:`3 1 12.6 5`,preserveAspectRatio:`xMidYMid slice`,children:F(`g`,{transform:`rotate(${t?4:-3} 9 3.5)`,children:F(Tc,{board:Sl})})})},Editor:function(e){let{table:t}=e,n=V(t),r=e=>n.bases.filter(({seat:t,chain:n})=>n.every(n=>Co({dots:e,holders:e},n,t))),i=e=>({mark:String(e),label:G(t,e),icon:F(rc,{seat:e})});return F(su,{...e,skin:`paper dots-game`,rows:n.dots,brushes:t.seats.map((e,t)=>i(t+1)),mover:(t.turn[0]??1)-1,draw:e=>F(Tc,{board:{...n,dots:e,holders:e,bases:r(e),last:null}}),name:String,write:(e,t)=>fu(e,t,r(e))})},Move:function({move:e}){let{head:t,point:n,chains:r}=_o(e);return F(b,{children:H.move(t)+(r.length>0&&n!==null?`×`:``)})},History:function({table:e}){let{bases:t,rules:n}=V(e);if(e.moves.length===0)return F(`p`,{class:`no-moves`,children:H.noMoves[n]});let r=new Map(t.map(({ply:e,seat:t})=>[e,t]));return F(`ol`,{class:`move-list dots-moves`,"data-seats":e.seats.length,children:e.moves.map(({seat:e,move:t},n)=>F(`li`,{children:[e!==null&&F(rc,{seat:e}),H.move(_o(t).head),r.has(n+1)&&F(`span`,{role:`img`,"aria-label":H.capture,"data-pen":r.get(n+1),children:F(L,{name:`loop`})})]},n))})},subtitle:H.subtitle,score:function(e){let t=wo(e);return t===null?e.result?.winner===null?``:H.score(V(e).score):H.lead(t)},lead:wo,controls:[`undo`,`hint`,`stop`,`resign`],shortcuts:[{label:H.rules.classic,options:{rules:`classic`}},{label:H.rules.russian,options:{rules:`russian`,start:`cross`}},{label:H.rules.polish,options:{rules:`polish`,start:`empty`}}],implied:function(e,t){return e===`seats`&&t!==`2`?{rules:`classic`}:e===`rules`&&t!==`classic`?{seats:`2`}:{}},roleOf:H.pen,botNames:[`Jurek`,`Zosia`,`Misha`,`Olya`],positionHelp:H.positionHelp},mu=(e,...t)=>e?t:[];function hu(e){let[t=0,n=t]=e.split(`x`).map(Number);return[t,n]}var J={goal:N(`rules-goal`),takeAll:N(`rules-draughts-take-all`),whiteStarts:N(`rules-draughts-white-starts`),blackStarts:N(`rules-draughts-black-starts`),altStart:e=>N(`rules-draughts-alt-start`,{side:e}),turn:N(`rules-turn`),step:N(`rules-draughts-step`),altForwards:N(`rules-draughts-alt-forwards`),altBackwards:N(`rules-draughts-alt-backwards`),capturing:N(`rules-draughts-capturing`),jump:N(`rules-draughts-jump`),mustCapture:N(`rules-draughts-must-capture`),altBothJumps:N(`rules-draughts-alt-both-jumps`),altHalfway:N(`rules-draughts-alt-halfway`),backwards:N(`rules-draughts-backwards`),alsoBackwards:N(`rules-draughts-also-backwards`),onlyForwards:N(`rules-draughts-only-forwards`),altJumpBack:N(`rules-draughts-alt-jump-back`),choice:N(`rules-draughts-choice`),takeMost:N(`rules-draughts-take-most`),takeAny:N(`rules-draughts-take-any`),altTakesTwo:N(`rules-draughts-alt-takes-two`),altTakesOne:N(`rules-draughts-alt-takes-one`),kings:N(`rules-draughts-kings`),crowning:N(`rules-draughts-crowning`),kingsFly:N(`rules-draughts-kings-fly`),kingsStep:N(`rules-draughts-kings-step`),altFlight:N(`rules-draughts-alt-flight`),altSwoop:N(`rules-draughts-alt-swoop`),altKingStep:N(`rules-draughts-alt-king-step`),farRow:N(`rules-draughts-far-row`),staysMan:N(`rules-draughts-stays-man`),goesOnAsKing:N(`rules-draughts-goes-on-as-king`),crownedAndStops:N(`rules-draughts-crowned-and-stops`),altStaysMan:N(`rules-draughts-alt-stays-man`),altGoesOnAsKing:N(`rules-draughts-alt-goes-on-as-king`),altStops:N(`rules-draughts-alt-stops`),draws:N(`rules-draughts-draws`),repetition:N(`rules-draughts-repetition`),kingMoves:e=>N(`rules-draughts-king-moves`,{moves:e}),endings:N(`rules-draughts-endings`),twoAgainstOne:e=>N(`rules-draughts-two-against-one`,{moves:e}),twoAgainstTwo:e=>N(`rules-draughts-two-against-two`,{moves:e}),threeAgainstOne:e=>N(`rules-draughts-three-against-one`,{moves:e}),longDiagonal:e=>N(`rules-draughts-long-diagonal`,{moves:e}),threeKings:e=>N(`rules-draughts-three-kings`,{moves:e}),fewPieces:(e,t)=>N(`rules-draughts-few-pieces`,{five:e,seven:t})},gu=({variant:e})=>e===`international`?10:8,_u=({variant:e})=>e!==`english`,Y=(e,t,n=!0)=>({scene:e,alt:t,verdict:n?`allowed`:`forbidden`});function vu(e){let t=t=>t<e/2-1?`b`:t>e/2?`w`:`.`,n=n=>K(e).map(e=>(e+n)%2==1?t(n):`.`);return K(e).map(e=>n(e).join(``)).join(`/`)}var yu=`...../.b.../...../.b.../w....`,bu=`...../...b./...../.b.b./..w..`;function xu(e){let t={picture:`...../...../...../...../W....`,route:`0,4 4,0`};return{title:J.kings,text:[J.crowning,e?J.kingsFly:J.kingsStep],figures:e?[Y(t,J.altFlight),Y({picture:`....W/...../...../.b.../.....`,route:`4,0 0,4`},J.altSwoop)]:[Y({picture:`...../...W./...../...../.....`,route:`3,1 2,2`},J.altKingStep),Y(t,J.altFlight,!1)]}}function Su({variant:e}){let t=(e,...t)=>({title:J.farRow,text:[e],figures:t}),n={picture:`....../.b.b../w.....`,route:`0,2 2,0 4,2`,atFarRow:!0},r={...n,crowned:!0};if(e===`english`)return t(J.crownedAndStops,Y({...r,route:`0,2 2,0`},J.altStops));if(e===`russian`){let e={...r,picture:`......./.b...../w...b../.......`,route:`0,2 2,0 5,3`};return t(J.goesOnAsKing,Y(e,J.altGoesOnAsKing))}return t(J.staysMan,Y(n,J.altStaysMan))}var Cu={cbjd:{kingMoves:20,endings:()=>[J.twoAgainstOne(5),J.twoAgainstTwo(5),J.longDiagonal(5)]},fmjd64:{kingMoves:15,endings:()=>[J.twoAgainstOne(5),J.longDiagonal(5),J.threeKings(15),J.fewPieces(30,60)]},fmjd:{kingMoves:25,endings:()=>[J.twoAgainstOne(5),J.threeAgainstOne(16)]},wcdf:{kingMoves:40,endings:()=>[]}},wu={brazilian:`cbjd`,russian:`fmjd64`,international:`fmjd`,english:`wcdf`};function Tu({draws:e=``,variant:t=``}){let n=Cu[e===`own`?wu[t]??``:e],r=n?.endings()??[];return{title:J.draws,text:[J.repetition,...n?[J.kingMoves(n.kingMoves)]:[],...mu(r.length>0,J.endings)],cases:r,figures:[]}}function Eu(e){let{variant:t}=e,[n,r]=[gu(e),t===`english`],i=t===`brazilian`||t===`international`;return[{title:J.goal,text:[J.takeAll,_u(e)?J.whiteStarts:J.blackStarts],figures:[{scene:{picture:vu(n)},alt:J.altStart(n)}]},{title:J.turn,text:[J.step],figures:[Y({picture:`.../.w./...`,route:`1,1 2,0`},J.altForwards),Y({picture:`.../.w./...`,route:`1,1 0,2`},J.altBackwards,!1)]},{title:J.capturing,text:[J.jump,J.mustCapture],figures:[Y({picture:yu,route:`0,4 2,2 0,0`},J.altBothJumps),Y({picture:yu,route:`0,4 2,2`},J.altHalfway,!1)]},{title:J.backwards,text:[r?J.onlyForwards:J.alsoBackwards],figures:[Y({picture:`..w/.b./...`,route:`2,0 0,2`},J.altJumpBack,!r)]},{title:J.choice,text:[i?J.takeMost:J.takeAny],figures:[Y({picture:bu,route:`2,4 4,2 2,0`},J.altTakesTwo),Y({picture:bu,route:`2,4 0,2`},J.altTakesOne,!i)]},xu(!r),Su(e),Tu(e)]}var ed=`M-17 10-21-10-9-1 0-16 9-1 21-10 17 10ZM-16 16h32`;function td({y:e}){return F(`g`,{transform:`translate(0 ${e})`,children:[F(`circle`,{class:`rim`,cy:6,r:38}),F(`circle`,{class:`top`,r:38}),F(`circle`,{class:`groove`,r:28}),F(`path`,{class:`gleam`,d:`M-31-12A33 33 0 0 1 6-32.5`})]})}function nd({colour:e,king:t}){return F(`g`,{class:`disc ${e}`,transform:`scale(0.01)`,children:[F(`circle`,{class:`shade`,cx:1,cy:t?9:7,r:39}),F(td,{y:t?1:-3}),t&&F(td,{y:-8}),t?F(`path`,{class:`crown`,d:ed,transform:`translate(0 -9)`}):F(`circle`,{class:`groove`,cy:-3,r:16})]})}function rd(e){return F(`svg`,{class:`piece-icon`,viewBox:`-0.5 -0.5 1 1`,"aria-hidden":`true`,children:F(nd,{...e})})}function id({piece:e,at:{x:t,y:n}}){return F(`g`,{transform:`translate(${t+.5} ${n+.5})`,children:e&&F(nd,{...e})})}var ad=e=>e.board,od=e=>e===`white`?`black`:`white`,sd=({first:e},t)=>t===1?e:od(e);function cd(e,t){let n=e.charAt(t-1);return n===`.`?null:{colour:`wW`.includes(n)?`white`:`black`,king:`WB`.includes(n)}}var ld=({seats:e})=>e.findIndex(({yours:e})=>e)+1||1,ud=e=>e.legal.length>0?ad(e).ways:[],dd=({counts:e})=>e.filter(({rule:e,plies:t})=>e!==`king-moves`||t>0),fd={cbjd:`CBJD`,fmjd64:`FMJD-64`,fmjd:`FMJD`,wcdf:`WCDF`},pd=e=>N(`draughts-rule-${e}`),md=({colour:e,king:t})=>N(t?`draughts-king`:`draughts-man`,{colour:e}),hd=[[`jumped`,N(`draughts-jumped`)],[`target`,N(`draughts-target`)],[`bound`,N(`draughts-bound`)],[`movable`,N(`draughts-movable`)]],X={subtitle:({variant:e=``,draws:t=``})=>[M(`draughts-variant-${e}`)??e,function(e){let t=fd[e];return t?N(`draughts-draws`,{federation:t}):e===`none`?N(`draughts-no-draws`):``}(t)].filter(Boolean).join(`, `),board:e=>N(`board-size`,{width:e,height:e}),square:(e,t,n)=>[e,t?md(t):N(`draughts-empty`),hd.find(([e])=>n[e])?.[1]].filter(Boolean).join(`, `),colour:e=>N(e?`analysis-white`:`analysis-black`),flip:N(`draughts-flip`),takeBack:N(`draughts-take-back`),hint:e=>N(`board-hint`,{move:e}),mustCapture:N(`draughts-must-capture`),mustTakeMost:e=>N(`draughts-must-take-most`,{pieces:e}),keepJumping:N(`draughts-keep-jumping`),whichWay:N(`draughts-which-way`),cannotMove:N(`draughts-cannot-move`),drawCounts:N(`draughts-draw-counts`),drawRule:e=>bi(pd(e)),repetition:N(`draughts-repetition`),drawIn:e=>N(`draughts-draw-in`,{moves:e}),thirdTime:N(`draughts-third-time`),end:(e,t)=>{switch(e.type){case`no-pieces`:return N(`draughts-no-pieces`,{colour:t});case`blocked`:return N(`draughts-blocked`,{colour:t});case`repetition`:return N(`draughts-repeated`);case`count`:return N(`draughts-count-ran-out`,{rule:pd(e.rule)})}},noMoves:N(`draughts-no-moves`),positionHelp:N(`draughts-position-help`)};function gd({rule:e,tally:t,share:n}){return F(`li`,{style:{"--share":`${100*n}%`},children:[e,` `,F(`b`,{children:t})]})}function _d({board:e}){return F(`ul`,{"aria-label":X.drawCounts,children:[dd(e).map(({rule:e,plies:t,limit:n})=>F(gd,{rule:X.drawRule(e),tally:X.drawIn(Math.ceil((n-t)/2)),share:t/n},e)),e.occurrences===2&&F(gd,{rule:X.repetition,tally:X.thirdTime,share:2/3})]})}var vd=e=>K(e**2/2).map(e=>e+1),yd=(e,{size:t,turned:n})=>n?t**2/2+1-e:e;function bd(e,t){let n=2*(yd(e,t)-1),r=Math.floor(n/t.size);return{x:n%t.size+1-r%2,y:r}}function xd(e,t){let{x:n,y:r}=bd(e,t);return{gridArea:`${r+1} / ${n+1}`}}function Sd({x:e,y:t},n){let{size:r}=n;return Math.min(e,t)>=0&&Math.max(e,t)<r&&(e+t)%2==1?yd(Math.floor((t*r+e)/2)+1,n):null}var Cd=e=>`abcdefgh`.charAt(e);function wd(e,{size:t,algebraic:n}){let{x:r,y:i}=bd(e,{size:t,algebraic:n,turned:!1});return n?`${Cd(r)}${t-i}`:String(e)}var Td=(e,t)=>e.replace(/\d+/g,e=>wd(Number(e),t));function Ed({path:e,layout:t}){return F(`path`,{class:`trail`,d:[...new Set(e)].map(e=>bd(e,t)).map(({x:e,y:t})=>`M${e} ${t}h1v1h-1z`).join(``)})}function ef({path:e,layout:t}){let n=e.map(e=>bd(e,t)),[r,i]=n.slice(-2);if(!r||!i)return null;let a=Math.atan2(i.y-r.y,i.x-r.x)*180/Math.PI;return F(`g`,{class:`hint-arrow`,transform:`translate(0.5 0.5)`,children:[F(`polyline`,{points:n.map(({x:e,y:t})=>`${e},${t}`).join(` `)}),F(`path`,{d:`M0.12 0-0.28-0.24v0.48z`,transform:`translate(${i.x} ${i.y}) rotate(${a})`})]})}function tf({table:e,layout:t}){let{lines:n,wrong:r}=A(no),i=[[`then`,n[0]?.moves[1]],[`wrong`,r],...n.map(({moves:e},t)=>[t===0?`best`:`other`,e[0]]).reverse()],a=t=>ad(e).ways.find(e=>e.move===t)?.path??t.split(/\D/).map(Number);return i.map(([e,n],r)=>n&&F(`g`,{class:`advised ${e??``}`,children:F(ef,{layout:t,path:a(n)})},r))}var nf=7;function rf({layout:e}){let{size:t}=e,n=vd(t).map(t=>bd(t,e)),r=K(t).flatMap(e=>K(t).flatMap(t=>function(e,t){return K(nf).map(n=>{let r=Math.sin(37*e+11*t+5*n*n),[i,a]=[(n+.5+.3*r)/nf,.04*r];return(e+t)%2==1?`M${e+i} ${t}q${a} 0.5 0 1`:`M${e} ${t+i}q0.5 ${a} 1 0`})}(e,t)));return F(b,{children:[F(`rect`,{class:`light-squares`,width:t,height:t}),F(`path`,{class:`dark-squares`,d:n.map(({x:e,y:t})=>`M${e} ${t}h1v1h-1z`).join(``)}),F(`path`,{class:`inlay`,d:r.join(``)})]})}function af({layout:e}){let{size:t,algebraic:n,turned:r}=e,i=(e,t,n)=>F(`text`,{x:100*t,y:100*n,children:e},e);return F(`g`,{class:n?`edge-names`:`square-numbers`,transform:`scale(0.01)`,children:n?K(t).flatMap(e=>{let n=(r?t-1-e:e)+.5;return[i(Cd(e),n,t+.16),i(t-e,-.17,n)]}):vd(t).map(t=>{let{x:n,y:r}=bd(t,e);return i(t,n+.02,r+.2)})})}function of({frame:{squares:e,path:t,jumped:n},layout:r,held:i}){return vd(r.size).map(a=>{let o=cd(e,a);if(!o)return null;let[s,c]=[a===t[0],n.includes(a)],l=s?t.at(-1)??a:a,{x:u,y:d}=(s?i:null)??bd(l,r);return F(`div`,{class:I(`draughtsman`,{moving:s,dragged:s&&!!i,jumped:c}),style:{translate:`${100*u}% ${100*d}%`},children:F(`svg`,{viewBox:`-0.5 -0.5 1 1`,"aria-hidden":`true`,children:[F(nd,{...o}),c&&F(`path`,{class:`cross`,d:`m-.2-.2.4.4m0-.4-.4.4`})]})},a)})}function sf({frame:e,layout:t,input:n,disabled:r}){let{squares:i,path:a,jumped:o}=e,s=vd(t.size),c=n.ways.some(({captured:e})=>e.length>0);function l(e,r){let{currentTarget:i,key:a}=e;a===`Escape`&&n.takeBack();let o=t.size/2,s={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[a];s!==void 0&&(e.preventDefault(),i.parentElement?.querySelectorAll(`button`)[r+s]?.focus())}return(t.turned?s.reverse():s).map((e,s)=>{let[u,d]=[n.movable.includes(e),n.targets.includes(e)],f=e===n.path.at(-1),p=!d&&!f&&n.ends.includes(e),m=u&&c,h={jumped:o.includes(e),target:d,bound:m,movable:u};return F(`button`,{class:I(`dark-square`,{movable:u,target:d,end:p,chosen:f,bound:m}),style:xd(e,t),"aria-label":X.square(wd(e,t),e===a.at(-1)?cd(i,a[0]??e):e===a[0]?null:cd(i,e),h),"aria-pressed":f||void 0,tabIndex:u||d||f||n.isDrawing&&s===0?0:-1,"data-play":u||d||void 0,disabled:r,onClick:({detail:t})=>t===0&&n.choose(e),onKeyDown:e=>l(e,s)},e)})}var cf=.2;function lf(e,t){let[n,r]=k(null);function i({currentTarget:t,clientX:n,clientY:r}){let{left:i,top:a,width:o}=t.getBoundingClientRect(),s=o/e.size;return{x:(n-i)/s,y:(r-a)/s}}let a=({x:t,y:n})=>Sd({x:Math.floor(t),y:Math.floor(n)},e),o=t=>tl(t-.5,0,e.size-1);return{held:n?.to?{x:o(n.to.x),y:o(n.to.y)}:null,handlers:{onPointerDown(e){let n=i(e),o=a(n);e.button===0&&e.isPrimary&&o!==null&&t(o)&&(e.currentTarget.setPointerCapture(e.pointerId),r({from:n,to:null}))},onPointerMove(e){if(!n||!e.isPrimary)return;let[{from:t},a]=[n,i(e)];(n.to||Math.hypot(a.x-t.x,a.y-t.y)>cf)&&r({from:t,to:a})},onPointerUp(e){let o=a(i(e));n?.to&&o!==null&&t(o),r(null)},onPointerCancel:()=>r(null)}}}var uf=270,df=1/0;function ff(e){if(matchMedia(`(prefers-reduced-motion: reduce)`).matches)return df;let t=e.seats[(e.moves.at(-1)?.seat??0)-1];return e.viewer!==null&&t?.yours?(ad(e).last?.path.length??df)-1:1}function pf(e){let{last:t,before:n}=ad(e),r=e.moves.length,[i,a]=k({plies:r,hop:df}),o=r>i.plies?ff(e):df,s=r===i.plies?i.hop:o,c=t&&n!==null&&s<t.path.length?{squares:n,path:t.path.slice(0,s+1),jumped:t.captured.slice(0,s)}:null;return et(()=>{if(a({plies:r,hop:s}),!c)return;let e=setTimeout(()=>a({plies:r,hop:s+1}),uf);return()=>clearTimeout(e)},[r,s]),c}function mf({table:e,layout:t,input:n}){let{size:r,algebraic:i,turned:a}=t,{squares:o,last:s}=ad(e),{path:c,jumped:l}=n,u=pf(e),d=u&&c.length===0?u:{squares:o,path:c,jumped:l},{held:f,handlers:p}=lf(t,n.choose),m=n.ways.find(({move:t})=>t===e.hint),h=rt(()=>F(rf,{layout:t}),[r,a]),g=`0 0 ${r} ${r}`;return F(`div`,{class:I(`board-frame`,{algebraic:i}),style:{"--size":r},children:F(`div`,{class:`squares`,role:`group`,"aria-label":X.board(r),...p,children:[F(`svg`,{viewBox:g,"aria-hidden":`true`,children:[h,F(Ed,{layout:t,path:d.path.length>0?d.path:s?.path??[]}),F(af,{layout:t})]}),F(sf,{frame:d,layout:t,input:n,disabled:e.viewer===null}),F(of,{frame:d,layout:t,held:f}),F(`svg`,{class:`above`,viewBox:g,"aria-hidden":`true`,children:[F(tf,{table:e,layout:t}),F(`g`,{transform:`translate(0.5 0.5)`,children:F(eo,{centreOf:e=>Number(e)?bd(Number(e),t):null})}),F(`g`,{class:`candidates`,children:n.candidates.map(e=>F(ef,{layout:t,path:e.path.slice(c.length-1)},e.path.join()))}),m&&F(ef,{layout:t,path:m.path})]})]})})}function hf(e,{ways:t,path:n,candidates:r}){let i=t[0]?.captured.length??0;return i===0?null:r.length>0?X.whichWay:n.length>1?X.keepJumping:e.has_smaller_capture?X.mustTakeMost(i):X.mustCapture}function gf(e,t){if(t.refused===null)return null;let n=cd(e.squares,t.refused)?.colour===e.mover;return hf(e,t)??(n?X.cannotMove:null)}function _f(e,t){let n=ad(e);return n.end&&e.result?.reason===`board`?X.end(n.end,n.mover):t.candidates.length>0?X.whichWay:t.path.length>1?t.targets.length>0?X.keepJumping:``:e.hint?X.hint(Td(e.hint,n)):(e.hinting||e.stop!==null?null:hf(n,t))??ps(e)}var vf=(e,t)=>e.filter(e=>t.every((t,n)=>e.path[n]===t)),yf=(e,t)=>vf(e,t).flatMap(e=>e.path[t.length]??[]),bf=(e,t)=>vf(e,t)[0]?.captured.slice(0,Math.max(0,t.length-1))??[],xf=(e,t)=>vf(e,t).find(e=>e.path.length===t.length);function Sf(e,t,n){return n===t.at(-1)?t:yf(e,t).includes(n)?[...t,n]:!(t.length>1)&&yf(e,[]).includes(n)?[n]:null}var Cf=(e,t,n)=>t.length===0?[]:vf(e,t).filter(e=>e.path.at(-1)===n);function wf([e,...t]){if(!e||t.every(({move:t})=>t===e.move))return e?.path??[];let n=e.path.findIndex((e,n)=>t.some(({path:t})=>t[n]!==e));return e.path.slice(0,n)}function Tf(e,{path:t,goal:n},r){let i=Sf(e,t,r),a=i?n:r,o=a===null?[]:Cf(e,i??t,a),s=!i||i[0]===t[0];return o.length>0&&s?{path:wf(o),goal:a}:i&&{path:i,goal:null}}var Ef={path:[],goal:null,refused:null,turn:``};function ep({table:e,play:t}){let n=ud(e),r=[e.moves.length,ad(e).squares,n.length].join(),[i,a]=k(Ef),{draw:o}=A(wa),s=A(fc);tt(()=>a(Ef),[r]),tt(()=>{s||a(Ef)},[s]),tt(()=>a(e=>({...e,refused:null})),[e]);let{path:c,goal:l,refused:u}=i.turn===r?i:Ef,d=l===null||xf(n,c)?[]:Cf(n,c,l);return{ways:n,path:c,refused:u,jumped:bf(n,c),movable:c.length>1?[]:yf(n,[]),targets:c.length>0?yf(d.length>0?d:n,c):[],ends:c.length>0?vf(n,c).flatMap(e=>e.path.slice(c.length).slice(-1)):[],candidates:d,isDrawing:o!==null,choose:function(e){if(o?.(String(e).padStart(2,`0`)),o||n.length===0||xf(n,c))return!1;let i=Tf(n,{path:c,goal:l},e),s=c.length>1?{path:c,goal:l}:Ef;a({...i??s,turn:r,refused:i?null:e});let u=i&&xf(n,i.path);return u&&t(u.move),i?.path.at(-1)===e&&!u},takeBack:()=>a(Ef)}}var tp=`b.bb .b.b bbbb bWbb ww.b wwww .w.w ww.w`,np={draughts:`b.bbb bb.bb bbbb. bbbbb bbbwb wwww. wwwww .www. ww.ww www.w`,shashki:`b..b .b.b bbb. bbwb wBww w.ww .ww. w..w`,checkers:`.bb. b.bb bbbb bwbb wwBw w.Ww .w.w w.w.`},rp={jumped:!1,target:!1,bound:!1,movable:!1},ip={Board:function({table:e,play:t}){let n=ad(e),r=ep({table:e,play:t}),[i,a]=k(!1),o=sd(n,ld(e))===`black`!==i,s=gf(n,r);return F(`div`,{class:I(`draughts`,{refusing:s!==null}),"data-look":e.name,children:[F(vc,{table:e,badge:e=>F(rd,{colour:sd(n,e),king:!1})}),F(mf,{table:e,layout:{size:n.size,algebraic:n.algebraic,turned:o},input:r}),F(`div`,{class:`board-bar`,children:[F(ua,{table:e,text:s??_f(e,r)}),r.jumped.length>0&&F(q,{label:X.takeBack,onClick:r.takeBack}),F(fa,{icon:`turn`,label:X.flip,variant:`bare`,onClick:()=>a(!i)})]}),F(`div`,{class:`draw-counts`,children:!e.result&&F(_d,{board:n})})]})},Cover:function({name:e}){let t=(np[e]??tp).split(` `),n={size:t.length,algebraic:!1,turned:!1},r=n.size/2;return F(`svg`,{"data-look":e,viewBox:`0.6 ${r-2} ${n.size-1.2} 4`,preserveAspectRatio:`xMidYMid slice`,children:F(`g`,{transform:`rotate(-6 ${r} ${r})`,children:[F(rf,{layout:n}),vd(n.size).map(e=>F(id,{piece:cd(t.join(``),e),at:bd(e,n)},e))]})})},hasBallots:!0,Editor:function({table:e,onChange:t}){let n=ad(e),{size:r,algebraic:i}=n,a={size:r,algebraic:i,turned:!1},[{squares:o,mover:s},c]=wl({squares:n.squares,mover:n.mover===`white`?0:1}),[l,u]=k(`w`);et(()=>t(function(e,t){let n=t=>Array.from(e).flatMap((e,n)=>e.toLowerCase()===t?[`${e===t?``:`K`}${n+1}`]:[]);return`${`WB`.charAt(t)}:W${n(`w`).join()}:B${n(`b`).join()}`}(o,s)),[o,s]);let d=[`w`,`W`,`b`,`B`].map(e=>{let t=cd(e,1);return{mark:e,label:na.draughtsmen[e],icon:t&&F(rd,{...t})}});return F(`div`,{class:`draughts editor`,"data-look":e.name,children:[F(`div`,{class:I(`board-frame`,{algebraic:i}),style:{"--size":r},children:F(`div`,{class:`squares`,role:`group`,"aria-label":X.board(r),children:[F(`svg`,{viewBox:`0 0 ${r} ${r}`,"aria-hidden":`true`,children:[F(rf,{layout:a}),F(af,{layout:a})]}),vd(r).map(e=>F(`button`,{class:`dark-square`,style:xd(e,a),"aria-label":X.square(wd(e,a),cd(o,e),rp),onClick:()=>c({squares:ou(o,e-1,l)})},e)),F(of,{frame:{squares:o,path:[],jumped:[]},layout:a,held:null})]})}),F(au,{brushes:d,brush:l,mover:s,movers:[na.white,na.black],onBrush:u,onMover:e=>c({mover:e}),onClear:()=>c({squares:`.`.repeat(o.length)})})]})},Move:function({move:e,table:t}){return F(b,{children:Td(e,ad(t))})},startsMidPair:function(e){let[{first:t,mover:n},r]=[ad(e),e.moves[0]];return r?r.seat===2:n!==t},History:function({table:e}){let t=ad(e);return e.moves.length===0?F(`p`,{class:`no-moves`,children:X.noMoves}):F(`ol`,{class:`move-list in-pairs`,children:e.moves.map(({seat:e,move:n},r)=>F(`li`,{"data-seat":e,children:[e!==null&&F(rd,{colour:sd(t,e),king:!1}),Td(n,t)]},r))})},subtitle:X.subtitle,controls:[`undo`,`hint`,`stop`,`resign`],shortcuts:[],optionHelp(e,t){let{text:n,cases:r=[]}=Tu(t);return e===`draws`?[n.join(` `),...r]:null},roleOf:(e,t,n)=>X.colour(e===1===_u(n)),botNames:[`Dito`,`Nair`],positionHelp:X.positionHelp},ap={paulista:{ranks:[`4`,`5`,`6`,`7`,`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:`Ko`,manilhas:[`Ao`,`Ae`,`Ac`,`Ap`],stakes:[1,3,6,9,12],matchPoint:11,partnersShareAt:[[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9],[11,10]]},mineiro:{ranks:[`4`,`5`,`6`,`7`,`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:null,manilhas:[`7o`,`Ae`,`7c`,`4p`],stakes:[2,4,6,10,12],matchPoint:10,partnersShareAt:[[10,0],[10,1],[10,2],[10,3],[10,4],[10,5],[10,6],[10,7],[10,8],[10,9],[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9]]},velha:{ranks:[`4`,`5`,`6`,`7`,`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:null,manilhas:[`7o`,`Ae`,`7c`,`4p`],stakes:[1,3,6,9,12],matchPoint:11,partnersShareAt:[[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9],[11,10]]},limpo:{ranks:[`Q`,`J`,`K`,`A`,`2`,`3`],suits:[`o`,`e`,`c`,`p`],vira:`Ko`,manilhas:[`Ao`,`Ae`,`Ac`,`Ap`],stakes:[1,3,6,9,12],matchPoint:11,partnersShareAt:[[11,0],[11,1],[11,2],[11,3],[11,4],[11,5],[11,6],[11,7],[11,8],[11,9],[11,10]]}},op=e=>N(`truco-points`,{count:e}),sp={paulista:`Paulista`,mineiro:`Mineiro`,velha:`Manilha velha`,limpo:`Baralho limpo`},cp=({family:e})=>N(e===`envido`?`envido-muestra`:`truco-vira`),Z={subtitle:({mode:e=``,reraise:t=`on`})=>N(`truco-subtitle`,{mode:sp[e]??e,reraise:t}),inPairs:N(`truco-in-pairs`),team:e=>N(`online-team`,{side:e}),positionHelp:N(`truco-position-help`),card:(e,t)=>N(`truco-card`,{rank:N(`truco-rank`,{rank:e}),suit:t}),spanishCard:(e,t)=>N(`truco-spanish-card`,{rank:e,suit:t}),trump:e=>N(`envido-trump`,{card:e}),hiddenCard:N(`truco-hidden-card`),manilha:(e,t=!1)=>N(t?`truco-zap`:`truco-manilha`,{card:e}),playedDown:e=>N(`truco-played-down`,{card:e}),handOf:e=>N(`truco-hand-of`,{name:e}),trick:N(`truco-trick`),manilhas:N(`truco-manilhas`),matas:N(`envido-matas`),piezas:N(`envido-piezas`),mano:N(`envido-mano`),score:(e,t,n)=>N(`truco-score`,{team:e,score:t,target:n}),points:e=>e.join(`–`),stake:N(`truco-stake`),trickMark:(e,t)=>N(`truco-trick-mark`,{trick:e,outcome:t}),answers:{accept:N(`truco-i-accept`),fold:N(`truco-i-fold`)},accept:e=>e===null?N(`truco-play-hand`):N(`truco-accept`,{stake:e}),fold:N(`truco-fold`),foldCost:e=>N(`truco-fold-cost`,{cost:e}),toDeck:N(`envido-deck`),sayFlor:N(`envido-say-flor`),faceDown:N(`truco-face-down`),dealing:N(`truco-dealing`),answer:e=>N(`truco-answer`,{stake:e}),decide:e=>N(`truco-decide`,{score:e}),deciding:(e,t)=>N(`truco-deciding`,{score:e,team:t}),ferro:e=>N(`truco-ferro`,{turn:e}),blind:e=>N(`truco-blind`,{turn:e}),chooseDown:N(`truco-choose-down`),anyCard:N(`truco-any-card`),hint:e=>N(`truco-hint`,{advice:e}),hand:e=>N(`truco-hand`,{number:e}),played:e=>N(`truco-played`,{name:e}),hid:e=>N(`truco-hid`,{name:e}),raised:(e,t)=>N(`truco-raised`,{name:e,shout:t}),accepted:(e,t)=>N(`truco-accepted`,{name:e,points:op(t)}),folded:e=>N(`truco-folded`,{name:e}),tookTrick:e=>N(`truco-took-trick`,{name:e}),trickTied:N(`truco-trick-tied`),wonHand:(e,t)=>N(`truco-won-hand`,{team:e,points:op(t)}),left:e=>N(`envido-left`,{name:e}),said:(e,t)=>N(`envido-said`,{name:e,count:t}),showed:e=>N(`envido-showed`,{name:e}),wonContest:(e,t,n)=>N(`envido-won`,{team:e,points:op(t),contest:n?`flor`:`envido`}),duel:(e,t)=>N(`envido-duel`,{first:e,second:t}),phrases:[N(`truco-phrase-mine`),N(`truco-phrase-help`),N(`truco-phrase-call`),N(`truco-phrase-run`),N(`truco-phrase-bluff`),N(`online-good-game`)],why:N(`truco-why`),handTied:N(`truco-hand-tied`)},lp=({mode:e=`paulista`})=>ap[e],up=e=>e.charAt(0),dp=e=>e.charAt(1),fp={A:`1`,Q:`10`,J:`11`,K:`12`},pp=(e,t)=>(t===`spanish`?fp[e]:void 0)??e;function mp(e,t){if(e===`?`)return Z.hiddenCard;let[n,r]=[up(e),dp(e)];return t===`french`?Z.card(n,r):Z.spanishCard(pp(n,t),r)}var hp=[`french`,`spanish`],gp=`deck-chosen`,_p=()=>hp.find(e=>e===_t(`deck`))??`french`;function vp(e){yt(`deck`,e),dispatchEvent(new Event(gp))}var yp=({family:e})=>e===`envido`?`spanish`:_p(),bp=E(null);function xp(){let[e,t]=k(_p);return et(()=>{let e=()=>t(_p);return addEventListener(gp,e),()=>removeEventListener(gp,e)},[]),A(bp)??e}var Sp=64;function Cp(e){let{x:t,y:n}=e.getBoundingClientRect();return[...e.querySelectorAll(`[data-card]`)].map(e=>{let{left:r,top:i,width:a,height:o}=e.getBoundingClientRect();return{card:e.dataset.card??``,box:{left:r-t,top:i-n,width:a,height:o}}})}function wp({table:e}){let{drawings:t,draw:n}=A(wa),r=nt(null),[i,a]=k([]),o=t.length>0||n!==null;return tt(()=>{let e=r.current?.parentElement;if(!e)return;let t=()=>a(Cp(e)),n=new ResizeObserver(t);return n.observe(e),e.addEventListener(`animationend`,t),()=>{n.disconnect(),e.removeEventListener(`animationend`,t)}},[e.board,o]),o?F(`div`,{ref:r,class:`card-drawings`,children:[F(`svg`,{"aria-hidden":`true`,children:F(`g`,{transform:`scale(${Sp})`,children:F(eo,{centreOf:function(e){let t=i.find(t=>t.card===e)?.box;return t?{x:(t.left+t.width/2)/Sp,y:(t.top+t.height/2)/Sp}:null}})})}),n&&i.map(({card:t,box:r})=>F(`button`,{"aria-label":mp(t,yp(e)),style:Object.entries(r).map(([e,t])=>`${e}:${t}px`).join(`;`),onClick:()=>n(t)},t))]}):null}var Tp=e=>e.replace(/@.*/,``),Q=e=>e.board,Ep=({family:e})=>e===`envido`;function em(e){let{manilhas:t}=Q(e);return t.length>4?t.slice(4):t}var tm={2:[`south`,`north`],4:[`south`,`east`,`north`,`west`],6:[`south`,`east lower`,`east upper`,`north`,`west upper`,`west lower`]},nm=(e,t,n)=>tm[n]?.[(e-t+n)%n]??`north`,rm=e=>Tp(e).replace(/ .*/,``),im=(e,t)=>rm(e)===t,am=`-down`;function om({log:e,asked:t,contest:n},r){return r.type===`raise`?r.stake===t&&!n:!!n&&r===e.findLast(({type:e})=>e===`call`)}var sm=e=>e.tricks.findLast(({plays:e})=>e.length>0),cm=e=>e.filter(({type:e})=>e===`deal`).length,lm=[`deal`,`play`,`raise`,`accept`,`fold`,`call`,`leave`],um=({type:e})=>lm.includes(e),dm={6:`Seis!`,9:`Nove!`,10:`Dez!`,12:`Doze!`},fm={raises:[`¡Truco!`,`¡Retruco!`,`¡Vale cuatro!`],envido:`Envido`,real:`Real envido`,falta:`Falta envido`,flor:`Flor`,contraflor:`Contraflor`,resto:`Contraflor al resto`,accept:`Quiero`,fold:`No quiero`,leave:`Me voy al mazo`,good:`Son buenas`},pm={...fm,raises:[`Truco!`,`Retruco!`,`Vale quatro!`],contraflor:`Contra-flor`,resto:`Contra-flor e o resto`,accept:`Quero`,fold:`Não quero`,leave:`Vou ao baralho`,good:`São boas`},mm=({name:e})=>e===`cego`||e===`amostra`?pm:fm,hm=(e,t)=>(Ep(e)?mm(e).raises[t-2]:dm[t])??`Truco!`,gm=(e,t)=>(Ep(e)?mm(e):Z.answers)[t],_m={envido:`Envido`,real:`Real`,falta:`Falta`,flor:`Flor`,contraflor:`Contra`,resto:`Resto`},vm=e=>e in _m;function ym({table:e,play:t,call:n,class:r=n,title:i,children:a}){let o=e.legal.find(e=>im(e,n));if(!o)return null;let s=e.hint!==null&&im(e.hint,n);return F(`button`,{class:I(`button ${r}`,{gold:n===`raise`||n===`flor`,hinted:s}),title:i,"data-play":n===`accept`||n===`flor`||void 0,onClick:()=>t(o),children:a})}function bm({down:e,onDown:t,...n}){let{legal:r,hint:i}=n.table,{asked:a,next_stake:o,fold_cost:s,contest:c}=Q(n.table);return F(b,{children:[F(`div`,{class:`calls`,children:[r.some(e=>e.endsWith(`-down`))&&F(`button`,{class:I(`button`,{hinted:!e&&!!i?.endsWith(`-down`)}),"aria-pressed":e,onClick:()=>t(!e),children:[F(L,{name:`flip`}),Z.faceDown]}),F(ym,{call:`accept`,...n,children:[F(L,{name:`check`}),Z.accept(c?.points??a)]}),r.map(rm).filter(vm).map(e=>F(ym,{call:e,title:mm(n.table)[e],...n,children:_m[e]},e)),F(ym,{call:`raise`,...n,children:hm(n.table,o??0)})]}),F(ym,{call:`fold`,...n,children:[Z.fold,` `,F(`small`,{children:Z.foldCost(s)})]}),F(ym,{call:`deck`,class:`fold`,...n,children:Z.toDeck})]})}var xm=[1,2,3],Sm={open:null,tied:`equal`,won:`check`,lost:`close`};function Cm({number:e,outcome:t}){let n=Sm[t];return F(`span`,{class:`trick-mark ${t}`,role:`img`,"aria-label":Z.trickMark(e,t),children:n&&F(L,{name:n})})}function wm({table:e,side:t}){let{score:n,target:r}=Q(e),i=n[t-1]??0,a=cs(e,t);return F(`div`,{class:`team`,"data-side":t,role:`group`,"aria-label":Z.score(a,i,r),children:[F(`strong`,{children:i},i),F(`b`,{children:a}),F(`div`,{class:`trick-marks`,children:xm.map(n=>F(Cm,{number:n,outcome:function(e,t,n){let r=Q(e).tricks[n-1];return r?.done?r.winner===null?`tied`:as(e,r.winner)===t?`won`:`lost`:`open`}(e,t,n)},n))})]})}function Tm({table:e}){let{stake:t}=Q(e);return F(`div`,{class:`scoreboard`,children:[F(wm,{table:e,side:1}),F(`p`,{class:`stake`,children:[F(`small`,{children:Z.stake}),` `,F(`strong`,{children:t},t)]}),F(wm,{table:e,side:2})]})}var[Em,eh]=[`M-4.5-3v1.5`,`M4.5-3v1.5`],[th,nh]=[`M-7-2h5`,`M2-2h5`],rh=Em+eh,ih=`M-3 6h6`,ah={wink:th+eh+ih,"wink-right":th+eh+ih,"wink-left":Em+nh+ih,brows:`${rh}${ih}M-7-6.5q2.5-3 5-1M7-6.5q-2.5-3-5-1`,cheek:`${rh}M-3 6h4M6 3q4 3 0 6`,tongue:`${rh}M-4 5h8M-2 5v3a2 2 0 0 0 4 0V5`,shoulder:`${rh}${ih}M-16 8q1 7 9 6M7 14h9`,shoulders:`${rh}${ih}M-16 8q1 7 9 6M16 8q-1 7-9 6`,"mouth-right":`${rh}M-8 4l5 2`,"mouth-left":`${rh}M8 4 3 6`,"mouth-side":`${rh}M-8 4l5 2`,lip:`${rh}M-4 5h8M-1.5 5v2.5M1.5 5v2.5`,kiss:`${rh}M0 3q3 1.5 0 3 3 1.5 0 3`,"open-mouth":`${rh}M-2.5 6a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0`,nose:`${rh}${ih}M-2 0l2-1.5L2 0M-2 2.5l2-1.5 2 1.5`,tilt:rh+ih,"closed-eyes":th+nh+ih};function oh({gesture:e}){return F(`svg`,{class:`face`,viewBox:`-17 -15 34 32`,"aria-hidden":`true`,children:F(`g`,{transform:e===`tilt`?`rotate(28)`:void 0,children:[F(`circle`,{r:`13`}),F(`path`,{d:ah[e]})]})})}var sh=`#e9ad2f`,ch=`#efc398`,lh=`#4a2c1a`,uh=`#d9b25f`,dh=`#fff6e0`,fh={K:{over:F(b,{children:[F(`path`,{d:`M-15 0Q-15 22 0 29 15 22 15 0 11 9 0 6-11 9-15 0Z`,fill:`#d8d2c6`}),F(`path`,{d:`M-4 11Q0 14 4 11`,fill:`none`,stroke:lh,"stroke-width":`1.5`}),F(`path`,{d:`M-16-10-19-32-9-22 0-36 9-22 19-32 16-10Z`,fill:sh}),F(`circle`,{cy:`-17`,r:`3`,fill:`currentColor`})]})},Q:{behind:F(`path`,{d:`M-22 22C-27-34 27-34 22 22Z`,fill:lh}),over:F(b,{children:[F(`path`,{d:`M-16 0C-18-24 18-24 16 0Q5-4 0-12-5-4-16 0Z`,fill:lh}),F(`path`,{d:`M-12-17-14-29-6-24 0-33 6-24 14-29 12-17Q0-21-12-17Z`,fill:sh}),F(`path`,{d:`M-4 9Q0 7.5 4 9 0 14-4 9Z`,fill:`#c22f22`}),F(`path`,{d:`M-16 9h0M16 9h0`,stroke:sh,"stroke-width":`5`})]})},J:{over:F(b,{children:[F(`path`,{d:`M-13-13Q-12-31 0-28 12-31 13-13Z`,fill:uh}),F(`path`,{d:`M-13-17H13`,stroke:`currentColor`,"stroke-width":`4`,"stroke-linecap":`butt`}),F(`path`,{d:`M-27-16Q0-12 27-16 20-6 0-7-20-6-27-16Z`,fill:uh}),F(`path`,{d:`M0 6Q-6 4-10 10-3 11 0 8 3 11 10 10 6 4 0 6Z`,fill:lh})]})},10:{behind:F(`path`,{d:`M-18 12C-24-22 24-22 18 12Z`,fill:lh}),over:F(b,{children:[F(`path`,{d:`M6-22Q14-40 28-36 24-24 8-18Z`,fill:sh}),F(`path`,{d:`M-21-11Q-22-28 2-27 22-26 19-11 0-16-21-11Z`,fill:`currentColor`}),F(`path`,{d:`M-4 9Q0 12 4 9`,fill:`none`,stroke:lh,"stroke-width":`1.5`})]})}},ph=()=>F(`g`,{"stroke-linecap":`round`,"stroke-linejoin":`round`,children:[F(`path`,{d:`M2-32C26-28 34 4 30 46H14Z`,fill:lh}),F(`path`,{d:`M-16 46Q-14 22-2 8-8 8-16 16-28 18-29 6L-12-22-10-36-2-27C20-24 26 10 23 46Z`,fill:`#b9824f`}),F(`path`,{d:`M-17 46Q-15 36-12 29L23 23Q24 34 23 46Z`,fill:`currentColor`}),F(`path`,{d:`M-23-2-14 12M-18 5 3-14M-12 29 23 23`,fill:`none`,stroke:sh,"stroke-width":`2.5`}),F(`path`,{d:`M-10-12h0M-25 8h0`,stroke:lh,"stroke-width":`3.5`})]});function mh({rank:e}){if(e===`11`)return F(ph,{});let t=fh[e===`12`?`K`:e];return F(`g`,{"stroke-linecap":`round`,children:[t?.behind,F(`path`,{d:`M-28 46Q-28 20 0 18 28 20 28 46Z`,fill:`currentColor`}),F(`path`,{d:`M-13 20 0 38 13 20 0 14Z`,fill:dh}),F(`path`,{d:`M-14 21 0 39 14 21M-24 42H24`,fill:`none`,stroke:sh,"stroke-width":`2.5`}),F(`ellipse`,{rx:`15`,ry:`18`,fill:ch}),F(`path`,{d:`M-9 5h0M9 5h0`,stroke:`#e79a7c`,"stroke-width":`6`}),t?.over,F(`path`,{d:`M-6-1h0M6-1h0`,stroke:lh,"stroke-width":`3.2`})]})}var hh={o:`M0-10Q3.5-4.5 8.2 0 3.5 4.5 0 10-3.5 4.5-8.2 0-3.5-4.5 0-10Z`,e:`M0-10C3-5 9-2.5 9 2.2 9 7 3.5 8 1 4.5Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.5C-3.5 8-9 7-9 2.2-9-2.5-3-5 0-10Z`,c:`M0 9.5C-3 4.5-9.3 1-9.3-4-9.3-10-2-11 0-5 2-11 9.3-10 9.3-4 9.3 1 3 4.5 0 9.5Z`,p:`M-2.6-1.8A4.5 4.5 0 1 1 2.6-1.8 4.5 4.5 0 1 1 1 3.6Q1.2 8 3.8 10H-3.8Q-1.2 8-1 3.6A4.5 4.5 0 1 1-2.6-1.8Z`},gh={o:[`M-9.5 0a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0`,`M-7.6 0a7.6 7.6 0 1 0 15.2 0 7.6 7.6 0 1 0-15.2 0M0-5.5 1.5-1.5 5.5 0 1.5 1.5 0 5.5-1.5 1.5-5.5 0-1.5-1.5Z`],e:[`M0-12 2.6-7.5V4H1.2V10H-1.2V4H-2.6V-7.5Z`,`M-6.5 3H6.5L5 5.8H-5ZM0 8.4l2 1.8-2 1.8-2-1.8Z`],c:[`M-7.5-9.5H7.5C7.5-2 4.5 1.5 1.3 2.5V6.5L6 10H-6L-1.3 6.5V2.5C-4.5 1.5-7.5-2-7.5-9.5Z`,`M-7.2-7H7.2L6.7-4.6H-6.7Z`],p:[`M-1.5 11.5C-1.5 6-2.2 3-2.8 0L-6-2.2-5-4-3.5-3.6C-6.5-14.5 6.5-14.5 3.8-5L6-5.6 6.6-3.6 3-1.2C2.2 3 1.5 6 1.5 11.5Z`,`M-1.9 6H1.9L1.7 8H-1.7Z`]},_h={o:`coins`,e:`swords`,c:`cups`,p:`cudgels`};function vh(e,t){return t===`spanish`?_h[e]:e===`o`||e===`c`?`red-suit`:`black-suit`}function yh({deck:e,suit:t,x:n=0,y:r=0,size:i}){let[a,o]=e===`spanish`?gh[t]??[]:[hh[t]];return F(`g`,{transform:`translate(${n} ${r}) scale(${i/20})`,children:[F(`path`,{d:a,fill:`currentColor`}),o&&F(`path`,{class:`gilding`,d:o})]})}var bh={2:[[0,-.7],[0,.7]],3:[[0,-1],[0,0],[0,1]],4:[[-1,-.7],[1,-.7],[-1,.7],[1,.7]],5:[[-1,-1],[1,-1],[0,0],[-1,1],[1,1]],6:[[-1,-1],[1,-1],[-1,0],[1,0],[-1,1],[1,1]],7:[[-1,-1],[1,-1],[0,-.5],[-1,0],[1,0],[-1,1],[1,1]]};function xh({rank:e,suit:t,deck:n}){if(e===`A`)return F(yh,{deck:n,suit:t,size:n===`french`?56:66});let r=bh[e];if(!r)return F(mh,{rank:pp(e,n)});let i=r.length>5?21:26;return r.map(([e,r],a)=>F(yh,{deck:n,suit:t,x:20*e,y:29*r,size:i},a))}function Sh({card:e}){let[t,n,r]=[up(e),dp(e),xp()],i=pp(t,r),a=8*(i.length-1);return F(`g`,{class:vh(n,r),children:[F(`text`,{class:`rank`,x:20+a,y:`34`,"letter-spacing":-a/3,children:i}),F(yh,{deck:r,suit:n,x:45+1.7*a,y:22,size:22}),F(`g`,{transform:`translate(50 86)`,children:F(xh,{rank:t,suit:n,deck:r})})]})}var Ch=()=>F(`g`,{class:`card-back`,transform:`translate(50 70)`,children:[F(`rect`,{x:`-43`,y:`-63`,width:`86`,height:`126`,rx:`6`}),F(`path`,{class:`trim`,d:`M-36-56H36V56H-36ZM0-56 36 0 0 56-36 0Z`}),F(`path`,{class:`dots`,d:`M-24-42h0M24-42h0M-24 42h0M24 42h0`}),[0,90,180,270].map(e=>F(`path`,{class:`petal`,d:`M0-3C-11-9-8-19 0-24 8-19 11-9 0-3Z`,transform:`rotate(${e})`},e))]});function wh({card:e,manilha:t=!1}){return F(b,{children:[F(`rect`,{class:t?`card-stock gilt`:`card-stock`,x:`1`,y:`1`,width:`98`,height:`138`,rx:`9`}),e===`?`?F(Ch,{}):F(Sh,{card:e}),t&&F(`path`,{class:`star`,d:`m80 9 3.5 8 8.5 1-6.5 6 2 8.5-7.5-4.5-7.5 4.5 2-8.5-6.5-6 8.5-1Z`})]})}function Th({card:e,manilhas:t=[],down:n=!1}){let[r,i]=[mp(e,xp()),A(bp)!==null],a=!n&&t.includes(e),o=i?Z.trump(r):Z.manilha(r,e===t.at(-1)),s=a?o:r;return F(`svg`,{class:`card`,viewBox:`0 0 100 140`,"data-card":e===`?`?void 0:e,role:`img`,"aria-label":n?Z.playedDown(s):s,children:F(wh,{card:n?`?`:e,manilha:a})})}function Eh({card:e}){let[t,n]=[xp(),dp(e)];return F(`span`,{class:`card-chip ${vh(n,t)}`,role:`img`,"aria-label":mp(e,t),children:[pp(up(e),t),F(`svg`,{viewBox:`-10 -10 20 20`,"aria-hidden":`true`,children:F(yh,{deck:t,suit:n,size:20})})]})}var eg=({rank:e})=>F(b,{children:pp(e,xp())}),tg={signal:N(`signal`),title:N(`signal-title`),help:e=>N(`signal-help-${e}`),rules:N(`signal-rules`),rule:e=>N(`signal-rule-${e}`),gesture:e=>N(`gesture-${e}`),meaning:e=>N(`signal-means-${e}`),isTrue:N(`signal-true`),sent:N(`signal-sent`),seen:e=>N(`signal-seen`,{name:e})};function ng({gesture:{meaning:e,cards:t}}){return t.length===0?F(`span`,{children:tg.meaning(e)}):t.map(e=>F(Eh,{card:e},e))}function rg({table:e,seat:t}){let{gestures:n=[],seen:r=[]}=e.signals??{},i=n.filter(({name:e})=>r.some(n=>n.seat===t&&n.gesture===e));return i.length===0?null:F(`ul`,{class:`seen-signals`,"aria-label":tg.seen(G(e,t)),children:i.map(e=>F(`li`,{title:tg.gesture(e.name),children:[F(oh,{gesture:e.name}),F(ng,{gesture:e})]},e.name))})}function ig(e,t){switch(t.type){case`raise`:return hm(e,t.stake);case`call`:return mm(e)[t.call];case`count`:return t.count??mm(e).good;case`leave`:return mm(e).leave;default:return gm(e,t.type)}}function ag({table:e,seat:t,place:n,wrap:r=e=>e}){let i=Q(e),{hands:a,log:o,leader:s,seats_in:c,count:l,flor:u}=i,d=a[t-1]??[],f=function(e,t){let n=e.findLastIndex(({type:e})=>e===`play`||e===`deal`)+1;return e.slice(n).findLast(e=>`seat`in e&&e.seat===t&&e.type!==`show`)}(o,t),p=d.some(e=>e!==`?`),m=o.length>0&&c?.includes(t)===!1;return F(`div`,{class:I(`seat ${n}`,{out:m}),children:[F(_c,{table:e,seat:t,children:Ep(e)&&t===s&&F(`span`,{class:`mano`,role:`img`,"aria-label":Z.mano,title:Z.mano})}),F(`ul`,{class:I(`hand`,{open:p}),"aria-label":Z.handOf(G(e,t)),children:d.map((t,n)=>F(`li`,{children:r(F(Th,{card:t,manilhas:em(e)}),t,n)},t===`?`?n:t))},cm(o)),t===e.viewer&&typeof l==`number`&&F(`p`,{class:`own-count`,children:[F(`small`,{children:mm(e)[u?`flor`:`envido`]}),` `,F(`b`,{children:l})]}),t!==e.viewer&&!p&&F(rg,{table:e,seat:t}),f&&F(`p`,{class:I(`bubble`,{shout:om(i,f)}),children:ig(e,f)},o.indexOf(f))]})}function og(e,t){let n=`seat`in t?G(e,t.seat):``;switch(t.type){case`play`:return(t.card===null?Z.hid:Z.played)(n);case`raise`:return Z.raised(n,hm(e,t.stake));case`call`:return Z.raised(n,mm(e)[t.call]);case`accept`:return Z.accepted(n,t.stake);case`fold`:return Z.folded(n);case`leave`:return Z.left(n);case`count`:return Z.said(n,String(t.count??mm(e).good));case`show`:return Z.showed(n);case`contest`:return Z.wonContest(cs(e,t.winner),t.points,t.flor);case`duel`:return Z.duel(G(e,t.seats[0]),G(e,t.seats[1]));case`trick`:return t.winner===null?Z.trickTied:Z.tookTrick(G(e,t.winner));case`hand`:return t.winner===null?Z.handTied:Z.wonHand(cs(e,t.winner),t.points)}}function sg(e,t){let[{next_stake:n,asked:r,blind:i,contest:a},o]=[Q(e),rm(t)];if(o===`raise`)return hm(e,n??0);if(o===`accept`)return Z.accept(a?.points??r);if(o===`fold`)return Z.fold;if(o===`deck`)return Z.toDeck;if(vm(o))return mm(e)[o];if(i)return Z.anyCard;let s=mp(t,yp(e));return t.endsWith(`-down`)?Z.playedDown(s):s}function cg(e){let{log:t,asked:n,deciding:r,score:i,ferro:a,blind:o,contest:s}=Q(e),[c,l]=[t.at(-2),t.at(-1)],u=ps(e),d=e.legal.length>0;if(e.paused||e.hinting)return u;if(l?.type===`hand`)return og(e,l);if(e.result)return``;if(!l)return Z.dealing;if(e.hint)return Z.hint(sg(e,e.hint));if(r){let t=i[r-1]??0;return d?Z.decide(t):Z.deciding(t,cs(e,r))}if(e.legal.some(e=>im(e,`flor`)))return Z.sayFlor;if(s&&d)return`${mm(e)[s.call]}. ${Z.answer(s.points)}`;let f=n!==null&&d?Z.answer(n):u;return l.type===`duel`&&c?.type===`hand`?`${og(e,c)}. ${f}`:l.type===`trick`||l.type===`contest`||l.type===`duel`?`${og(e,l)}. ${f}`:o?Z.blind(f):a?Z.ferro(f):f}function lg({table:e}){let[{vira:t},n]=[Q(e),em(e)],r=t?Z.piezas:Z.matas;return F(b,{children:[F(`figure`,{class:`deck`,children:[F(`div`,{children:[F(Th,{card:`?`}),t&&F(Th,{card:t},t)]}),t&&F(`figcaption`,{children:cp(e)})]}),n.length>0&&F(`figure`,{class:`manilhas`,children:[F(`div`,{children:n.map(e=>F(Eh,{card:e},e))}),F(`figcaption`,{children:Ep(e)?r:Z.manilhas})]})]})}function ug({table:e,place:t}){let n=sm(Q(e));return F(`div`,{class:`trick`,role:`group`,"aria-label":Z.trick,children:n?.plays.map(({seat:r,card:i,down:a})=>F(`div`,{class:I(`played ${t(r)}`,{best:n.winner===r,beaten:n.done&&n.winner!==r}),children:F(Th,{card:i,down:a,manilhas:em(e)})},`${r} ${i}`))})}var dg={deal:N(`analysis-truco-deal`),blindCard:e=>N(`analysis-truco-blind-card`,{place:e}),points:e=>N(`analysis-truco-points`,{team:e}),leads:N(`analysis-truco-leads`),yourSeat:N(`analysis-truco-your-seat`),pickPartners:N(`analysis-truco-pick-partners`),pickVira:N(`analysis-truco-pick-vira`),pickMuestra:N(`analysis-envido-pick-muestra`),pickCards:e=>N(`analysis-truco-pick-cards`,{left:e}),whatDid:e=>N(`analysis-truco-what-did`,{name:e}),likely:e=>N(`analysis-truco-likely`,{name:e})},fg={..._m,deck:N(`envido-deck`),raise:N(`reasons-raise`),accept:N(`reasons-accept`),fold:N(`reasons-fold`)},pg=[`position`,`tricks`,`table`,`their_raise`,`seats`,`manilhas`],mg=e=>gi(Math.round(10*e)/10+0),hg=e=>M(`fuzzy-${e}`)??e.replaceAll(`_`,` `),gg=e=>M(`reasons-label-${e}`)??bi(hg(e)),_g=e=>e.map(({name:e})=>hg(e)).join(` ${N(`reasons-or`)} `),vg=e=>e.replace(/(\w+) is (not )?(\w+)|\b(?:and|or)\b/g,(e,t,n,r)=>{if(!t||!r)return N(e===`and`?`reasons-and`:`reasons-or`);let i={variable:hg(t),term:hg(r)};return N(n?`reasons-is-not`:`reasons-is`,i)}),yg=({terms:e})=>e.filter(({degree:e})=>e>0).sort((e,t)=>t.degree-e.degree),$={holding:N(`reasons-holding`),chances:N(`reasons-chances`),calls:fg,play:N(`reasons-play`),down:N(`reasons-down`),chosen:N(`reasons-chosen`),percent:_i,likely:e=>N(`reasons-likely`,{seat:e}),anyOfRank:e=>N(`reasons-any-of-rank`,{rank:e}),aggression:e=>N(`reasons-aggression`,{index:`${e>0?`+`:``}${mg(e)}`}),passive:N(`reasons-passive`),aggressive:N(`reasons-aggressive`),controller:e=>M(`reasons-controller-${e}`)??e,inputs:N(`reasons-inputs`),rules:N(`reasons-rules`),rule:e=>N(`reasons-rule`,{number:e}),noRule:N(`reasons-no-rule`),sentence:e=>{let[t=``,n=``]=e.replace(/^if /i,``).split(` then `);return[`${N(`reasons-if`,{clauses:vg(t)})} `,N(`reasons-then`,{clauses:vg(n)})]},variable:gg,reading:e=>{let[t,n]=yg(e);if(e.name.endsWith(`_card`)&&e.value===0)return N(`reasons-no-card`);if(!t)return mg(e.value);let r=_g(n&&t.degree<1?[t,n]:[t]);return pg.includes(e.name)?r:`${mg(e.value)}, ${r}`},conclusion:e=>{let t={variable:gg(e.name),terms:_g(yg(e))||N(`reasons-undecided`)};return e.name===`card`?N(`reasons-conclusion`,t):N(`reasons-conclusion-chance`,{...t,chance:_i(e.value)})}};function bg({move:e}){let t=rm(e);return t.startsWith(`deal`)?F(`b`,{children:dg.deal}):t.startsWith(`card`)?F(b,{children:dg.blindCard(Number(t.slice(-1)))}):F(b,{children:[$.calls[t]??(!t.startsWith(`?`)&&F(Eh,{card:t.slice(0,2)})),t.endsWith(`-down`)&&` ${$.down}`]})}var xg={matas:[`7o`,`7e`,`Ap`,`Ae`],muestra:`6c`,piezas:[`Qc`,`Jc`,`5c`,`4c`,`2c`],piezaCounts:[27,27,28,29,30],falseAces:[`Ao`,`Ac`],suitBonus:20,maxCount:47,maxStake:4,envido:2,real:3,flor:3,flors:4,contraflor:6,faltaInADuel:6};function Sg(e){let t=nt(null);return et(()=>{t.current?.scrollIntoView({block:`nearest`})},[e]),t}function Cg(e){let{options:t}=lc(e.game),n={...lp(t),missing:[]};if(!Ep(e))return n;let r=t.cards===`38`?xg.falseAces:[];return{...n,vira:t.muestra===`on`,partnersShareAt:[],missing:r}}function wg({table:e,picked:t=[],taken:n=[],onPick:r}){let{ranks:i,suits:a,missing:o}=Cg(e),s=a.flatMap(e=>i.map(t=>t+e));return F(`div`,{class:`card-picker`,style:{"--ranks":i.length},children:s.map(e=>F(`button`,{"aria-pressed":t.includes(e),disabled:n.includes(e)||o.includes(e),onClick:()=>r(e),children:F(Eh,{card:e})},e))})}function Tg({title:e,isWanted:t,children:n}){let r=Sg();return F(`details`,{class:`recorder`,open:t,ref:t?r:void 0,children:[F(`summary`,{"aria-live":`polite`,children:e}),n]},t)}function Eg({table:e,play:t,isWanted:n}){let[r,i]=k(e.viewer??1),[a,o]=k([]),s=+!!Cg(e).vira,c=function(e,t){let[n,{score:r}]=[as(e,t),Q(e)],[i,a]=n===1?r:r.toReversed(),o=Cg(e).partnersShareAt.some(([e,t])=>e===i&&t===a);return[t,...e.seats.map((e,t)=>t+1).filter(e=>e!==t).filter(t=>o&&as(e,t)===n)]}(e,r),l=K(s+3*c.length).map(e=>a[e]??null),u=l.slice(s,s+3).filter(e=>e===null).length,d=Ep(e)?dg.pickMuestra:dg.pickVira,f=u>0?dg.pickCards(u):dg.pickPartners;return F(Tg,{title:s>0&&l[0]===null?d:f,isWanted:n,children:[e.moves.length===0&&F(ru,{label:dg.yourSeat,value:r,entries:e.seats.map((t,n)=>[n+1,G(e,n+1)]),onChange:i}),F(wg,{table:e,picked:l,onPick:function(n){let r=l.includes(n),i=l.with(l.indexOf(r?n:null),r?null:n);if(o(i),i.includes(null))return;let a=e.seats.map((e,t)=>{let n=c.indexOf(t+1);return n<0?[`?`,`?`,`?`]:i.slice(s+3*n).slice(0,3)});t([`deal`,s>0?i[0]:`-`,...a].join(`:`))}})]})}function e_(e){let{table:t,unseen:n,play:r,isWanted:i}=e,[a]=t.turn;if(a===void 0)return t.result?null:F(Eg,{...e},t.moves.length);if(n.length===0)return null;let{vira:o,hands:s,tricks:c}=Q(t),l=n.filter(e=>e in $.calls),u=l.length<n.length||n.includes(`deck`),d=u&&!Ep(t)&&c[0]?.done,f=[o,...s.flat(),...c.flatMap(({plays:e})=>e.map(({card:e})=>e))];return F(Tg,{title:dg.whatDid(G(t,a)),isWanted:i,children:[u&&F(wg,{table:t,taken:f,onPick:r}),F(`div`,{class:`buttons`,children:[...l,...d?[`?`+am]:[]].map(e=>F(`button`,{class:`button`,onClick:()=>r(e),children:F(bg,{move:e})},e))})]})}var t_=[-22,0,22],n_={truco:`Kc Qo 4p`,cego:`Jo 6o 7o`,argentino:`7e Ap Ae`,amostra:`Qp 4p 2p`,uruguayo:`Jc 5c 2c`,envido:`Ke 6c 7c`};function r_({share:e,children:t}){return F(`li`,{class:`share`,style:{"--share":`${100*e}%`},children:[F(`span`,{children:t}),F(`b`,{children:$.percent(e)})]})}function i_({reading:e}){let{name:t,value:n,range:r,terms:i}=e,a=Math.min(100,Math.max(0,100*(n-r[0])/(r[1]-r[0])));return F(`li`,{children:[F(`small`,{children:$.variable(t)}),$.reading(e),F(`svg`,{viewBox:`0 0 100 100`,preserveAspectRatio:`none`,"aria-hidden":`true`,children:[i.map(({name:e,degree:t,outline:n})=>F(`polygon`,{points:`0,100 ${n.map(([e,t])=>`${e},${100-t}`).join(` `)} 100,100`,"fill-opacity":.6*t},e)),F(`line`,{x1:a,x2:a,y1:-10,y2:110})]})]})}function a_({rule:e}){let[t,n]=$.sentence(e);return F(b,{children:[t,F(`strong`,{children:n})]})}function o_({controller:e}){let{name:t,inputs:n,rules:r,outputs:i}=e;return F(`section`,{children:[F(`h3`,{children:$.controller(t)}),F(`p`,{children:i.map($.conclusion).join(` `)}),F(`ul`,{class:`inputs`,"aria-label":$.inputs,children:n.map(e=>F(i_,{reading:e},e.name))}),F(`ul`,{"aria-label":$.rules,children:r.map(({number:e,text:t,strength:n})=>F(r_,{share:n,children:[F(`small`,{children:$.rule(e)}),` `,F(a_,{rule:t})]},e))}),r.length===0&&F(`p`,{children:$.noRule})]})}var s_=12;function c_({index:e}){return F(`figure`,{class:`gauge`,children:[F(`figcaption`,{children:$.aggression(e)}),F(`div`,{"aria-hidden":`true`,children:[F(`small`,{children:$.passive}),F(`span`,{style:{"--place":`${50+50*e/s_}%`}}),F(`small`,{children:$.aggressive})]})]})}function l_({likely:{seat:e,cards:t}}){let n=xp();return F(`section`,{children:[F(`h3`,{children:$.likely(e)}),F(`ul`,{"aria-label":$.likely(e),children:t.map(([e,t])=>F(r_,{share:t,children:e.length>1?F(Eh,{card:e}):$.anyOfRank(pp(e,n))},e))})]})}function u_({move:e}){let t=$.calls[rm(e)];return t?F(b,{children:t}):F(b,{children:[$.play,` `,F(Eh,{card:e.slice(0,2)}),` `,e.endsWith(`-down`)&&$.down]})}var d_={Board:function({table:e,play:t}){let n=Q(e),r=function(e){let t=nt(1);return t.current=e.viewer??e.handover??t.current,t.current}(e),i=t=>nm(t,r,e.seats.length),[a,o]=k(!1);tt(()=>o(!1),[e.moves.length]);let s=(i,o,s)=>{let c=function(e,t,n,r){return t===`?`?e.filter(e=>/^card\d$/.test(e))[n]:e.find(e=>e===(r?t+am:t))}(e.legal,o,s,a),l=!!e.hint?.startsWith(o),u=o===`?`?n.hands[r-1]?.length:o;return F(`button`,{class:I(`held`,{down:a,hinted:l}),"data-play":!0,disabled:!c,onClick:()=>c&&t(c),children:i},u)};return F(`div`,{class:`truco`,children:[F(Tm,{table:e}),F(`div`,{class:`felt baize`,"data-seats":e.seats.length,children:[F(lg,{table:e}),F(ug,{table:e,place:i}),e.seats.map((t,n)=>{let r=n+1,a=r===e.viewer?s:void 0;return F(ag,{table:e,seat:r,place:i(r),wrap:a},r)}),F(ua,{class:`prompt`,table:e,text:a?Z.chooseDown:cg(e)}),F(bm,{table:e,play:t,down:a,onDown:o}),F(wp,{table:e})]})]})},Cover:function({name:e}){return F(`svg`,{class:`baize`,viewBox:`-125 -92 250 180`,children:n_[e]?.split(` `).map((e,t)=>F(`g`,{transform:`rotate(${t_[t]} 0 130) translate(-50 -78)`,children:F(wh,{card:e})},e))})},History:function({table:e,explain:t}){let{log:n}=Q(e),r=n=>n!==null&&e.explained.includes(n)&&F(`button`,{class:`why`,onClick:()=>t?.(n),children:Z.why});return F(`ol`,{class:`log`,children:n.map((t,i)=>F(`li`,{"data-event":t.type,children:[t.type===`deal`?Z.hand(cm(n.slice(0,i+1))):og(e,t),t.type===`deal`&&t.vira&&F(`small`,{children:[cp(e),` `,F(Eh,{card:t.vira})]}),`card`in t&&t.card&&F(Eh,{card:t.card}),`score`in t&&F(`span`,{children:Z.points(t.score)}),r(function(e,t){let n=e[t];return n&&um(n)?e.slice(0,t).filter(um).length:null}(n,i))]},i))})},Reasons:function({why:e}){let t=e,{cards:n,chances:r}=t;return F(`div`,{class:`reasons`,children:[F(`p`,{class:`holding`,children:[$.holding,n.map(e=>F(Eh,{card:e},e))]}),F(`ul`,{"aria-label":$.chances,children:r.map(([e,t],n)=>F(r_,{share:t,children:[F(u_,{move:e}),` `,n===0&&F(`strong`,{children:$.chosen})]},e))}),`likely`in t?t.likely.map(e=>F(l_,{likely:e},e.seat)):F(b,{children:[F(c_,{index:t.aggression}),t.controllers.map(e=>F(o_,{controller:e},e.name))]})]})},Move:bg,Editor:function({table:e,onChange:t}){let{score:n,target:r,leader:i}=Q(e),[{score:a,leader:o},s]=wl({score:n.map(e=>Math.min(e,r-1)),leader:i}),c=`${a.join(`-`)}/${o}`;return et(()=>t(c),[c]),F(`div`,{class:`card-panel`,children:[a.map((t,n)=>F(nu,{label:dg.points(cs(e,n+1)),value:t,entries:K(r).map(e=>[e,String(e)]),onChange:e=>s({score:a.with(n,e)})},n)),F(ru,{label:dg.leads,value:o,entries:e.seats.map((t,n)=>[n+1,G(e,n+1)]),onChange:e=>s({leader:e})})]})},Recorder:e_,Inference:function({why:e,table:t}){return e.likely.map(({seat:e,cards:n})=>F(`section`,{class:`inference`,children:[F(`h3`,{children:dg.likely(G(t,e))}),F(`ul`,{children:n.map(([e,t])=>F(`li`,{style:{"--share":`${100*t}%`},children:[e.length>1?F(Eh,{card:e}):F(`b`,{children:F(eg,{rank:e})}),F(`small`,{children:$.percent(t)})]},e))})]},e))},subtitle:Z.subtitle,score:e=>Z.points(Q(e).score),isLucky:!0,isCardGame:!0,phrases:Z.phrases,controls:[`hint`,`resign`],shortcuts:[{label:Z.inPairs,options:{seats:`4`}}],roleOf:(e,t,{seats:n})=>n===`2`?null:Z.team(2-e%2),partner:`level7`,botNames:[`Cida`,`Tião`,`Bia`,`Zeca`,`Dora`,`Juca`],positionHelp:Z.positionHelp},f_={subtitle:({to:e=``,flor:t=`on`})=>N(`envido-subtitle`,{points:e,flor:t}),positionHelp:N(`envido-position-help`),hiddenFlor:e=>N(`analysis-envido-flor`,{name:e}),counts:N(`analysis-envido-counts`),silent:N(`analysis-envido-silent`),accept:N(`analysis-envido-accept`)},p_=`-`;function m_({table:e,play:t,isWanted:n,speakers:r}){let[i,a]=k(()=>e.seats.map(()=>p_)),o=K(xg.maxCount+1).map(String),s=[[p_,f_.silent],[`ok`,mm(e).good],...o.toReversed().map(e=>[e,e])];return F(Tg,{title:f_.counts,isWanted:n,children:[F(`div`,{class:`counts`,children:r.map(t=>F(nu,{label:G(e,t),value:i[t-1]??p_,entries:s,onChange:e=>a(i.with(t-1,e))},t))}),F(q,{label:f_.accept,onClick:()=>t(`accept said:${i.join()}`)})]})}function h_(e){return t=>F(bp.Provider,{value:`spanish`,children:F(e,{...t})})}var g_={...d_,Board:h_(d_.Board),Cover:h_(d_.Cover),History:h_(d_.History),Reasons:h_(d_.Reasons),Move:h_(d_.Move),Recorder:h_(function(e){let{table:t,play:n}=e,{contest:r,hands:i,log:a,seats_in:o=[]}=Q(t),s=e=>i[e-1]?.includes(`?`),c=a.slice(a.findLastIndex(({type:e})=>e===`deal`)),l=e=>c.some(t=>t.type===`play`&&t.seat===e)||c.some(t=>t.type===`call`&&t.seat===e&&t.call===`flor`),u=[`call`,`raise`,`contest`].includes(a.at(-1)?.type??``),d=o.filter(e=>s(e)&&!l(e)&&(u||e===t.turn[0]));return F(b,{children:[F(e_,{...e}),lc(t.game).options.flor===`on`&&d.length>0&&F(`div`,{class:`buttons`,children:d.map(e=>F(q,{label:f_.hiddenFlor(G(t,e)),onClick:()=>n(`flor@${e}`)},e))}),r?.speakers.some(s)&&F(m_,{...e,speakers:r.speakers},t.moves.length)]})}),Inference:h_(d_.Inference),subtitle:f_.subtitle,applies:(e,{seats:t})=>e!==`duels`||t===`6`,implied:(e,t)=>e===`muestra`&&t===`on`?{flor:`on`}:e===`flor`&&t===`off`?{muestra:`off`}:{},botNames:[`Chela`,`Tito`,`Nena`,`Beto`,`Pola`,`Nico`],positionHelp:f_.positionHelp},__=e=>Math.sin(e*12.9898+1)*43758.5453%1;function v_(e){return[`M${-.27+e(1)} ${-.29+e(2)}Q${e(3)} ${.03+e(4)} ${.28+e(5)} 0.29`,`M${.27+e(6)} -0.3Q${-.04+e(7)} ${e(8)} -0.27 ${.29+e(9)}`]}function y_(e){return[`M0.1 ${-.29+e(1)/2}C-0.17 -0.37 -0.33 -0.13 ${-.29+e(2)/2} 0.06S-0.06 0.35 0.1 ${.28+e(3)/2}S0.34 0 ${.27+e(4)/2} -0.13S0.06 -0.31 ${-.07+e(5)} -0.24`]}var b_={name:`paper`,colours:[`X`,`O`],Surface:({width:e,height:t})=>{let n=K(e+1).map(e=>`M${e-.5} -0.5v${t}`),r=K(t+1).map(t=>`M-0.5 ${t-.5}h${e}`);return F(b,{children:[F(`path`,{class:`ruling`,d:[...n,...r].join(``)}),F(`path`,{class:`margin-line`,d:`M-0.5 ${-R}V${t-1+R}`})]})},Piece:({colour:e,seed:t})=>{let n=e=>.045*__(t*10+e),r=e===1?v_(n):y_(n);return F(`g`,{class:`pen pen-${e}`,transform:`rotate(${8*__(t)})`,children:r.map(e=>F(`path`,{d:e,pathLength:1},e))})}},x_=()=>F(`g`,{class:`token`,children:[F(`rect`,{x:-.4,y:-.4,width:.8,height:.8,rx:.12,fill:`#1f8f4d`}),F(`rect`,{x:-.4,y:-.4,width:.8,height:.72,rx:.12,fill:`#4fd47f`}),F(`path`,{d:`M-.26.1V-.26H.1Z`,fill:`#a9f2c0`})]}),S_=()=>F(`g`,{class:`token`,fill:`none`,"stroke-linecap":`round`,children:[F(`path`,{d:`M.14-.16Q.2-.36.32-.31`,stroke:`#e8d7b0`,"stroke-width":.05}),F(`path`,{d:`M.1-.12.17-.21`,stroke:`#8f2620`,"stroke-width":.18,"stroke-linecap":`butt`}),F(`circle`,{cx:-.04,cy:.08,r:.32,fill:`#ee4b3e`}),F(`path`,{d:`M-.24.06Q-.23-.1-.09-.13`,stroke:`#ffc3b5`,"stroke-width":.06}),F(`path`,{d:`m.33-.44.03.09.09.03-.09.03-.03.09-.03-.09-.09-.03.09-.03Z`,fill:`#ffd54d`})]}),C_={name:`planet`,colours:[`Green`,`Red`],Surface:({width:e,height:t})=>F(`path`,{class:`cells`,d:K(t).flatMap(t=>K(e).map(e=>`M${e-.39} ${t-.39}h.78v.78h-.78z`)).join(``)}),Piece:({colour:e})=>F(e===1?x_:S_,{})},w_=`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='-55%20-55%20110%20110'%3e%3cradialGradient%20id='shine'%20cx='.35'%20cy='.3'%20r='.75'%3e%3cstop%20stop-color='%2377777d'/%3e%3cstop%20offset='.45'%20stop-color='%232b2b2f'/%3e%3cstop%20offset='1'%20stop-color='%230c0c0e'/%3e%3c/radialGradient%3e%3ccircle%20cx='3'%20cy='5'%20r='47'%20fill='%233c2208'%20opacity='.3'/%3e%3ccircle%20r='46'%20fill='url(%23shine)'/%3e%3c/svg%3e`,T_=`data:image/svg+xml,%3csvg%20xmlns='http://www.w3.org/2000/svg'%20viewBox='-55%20-55%20110%20110'%3e%3cradialGradient%20id='shine'%20cx='.35'%20cy='.3'%20r='.75'%3e%3cstop%20stop-color='%23fff'/%3e%3cstop%20offset='.45'%20stop-color='%23f7f4ec'/%3e%3cstop%20offset='1'%20stop-color='%23cbc5b6'/%3e%3c/radialGradient%3e%3ccircle%20cx='3'%20cy='5'%20r='47'%20fill='%233c2208'%20opacity='.3'/%3e%3ccircle%20r='46'%20fill='url(%23shine)'/%3e%3c/svg%3e`,E_=3;function e1({width:e,height:t}){let n=t-1+2*R;return K((e+1)*E_).map(e=>{let t=e/E_-.85+.12*__(e),r=.25*Math.sin(e/5)+.1*__(e+.3);return F(`path`,{class:`grain`,d:`M${t} ${-R}q${r} ${n/4} 0 ${n/2}t0 ${n/2}`,"stroke-width":.015+.2*__(e+.6)**4},e)})}var t1={name:`wood`,colours:[`Black`,`White`],countsUpwards:!0,Surface:({width:e,height:t})=>{let n=K(e).map(e=>`M${e} 0v${t-1}`),r=K(t).map(t=>`M0 ${t}h${e-1}`),i=function(e,t){let n=[3,e-4].flatMap(e=>[3,t-4].map(t=>[e,t])),r=[(e-1)/2,(t-1)/2];return[...Math.min(e,t)>=11?n:[],...r.every(Number.isInteger)?[r]:[]]}(e,t).map(e=>`M${e.join(` `)}h0`);return F(b,{children:[F(e1,{width:e,height:t}),F(`path`,{class:`ruling`,d:[...n,...r].join(``)}),F(`path`,{class:`stars`,d:i.join(``)})]})},Piece:({colour:e})=>F(`image`,{class:`token`,href:e===1?w_:T_,x:-.55,y:-.55,width:1.1,height:1.1})},n1={caro:b_,"planete-h":C_},r1=e=>n1[e]??t1,i1=`abcdefghijklmnopqrstuvwxyz`,a1=({width:e})=>e<=26,o1=(e,t)=>a1(t)?i1.charAt(e):String(e+1);function s1(e,t){let{x:n,y:r}=z(e);return`${o1(n,t)}${a1(t)?``:`-`}${r+1}`}var c1=e=>e.board,l1={X:1,O:2},u1={black:1,white:2},d1=e=>/^\d/.test(e),f1=e=>/^offer:(.+)/.exec(e)?.[1]??null,p1=e=>e.startsWith(`name:`)?Number(e.slice(5)):null,m1=({legal:e},t)=>e.find(e=>(f1(e)??e)===t)??null,h1=({legal:e})=>e.some(e=>e===`black`||p1(e)!==null);function g1(e,t){if(!d1(e))return u1[e];let{x:n,y:r}=z(e);return l1[t[r]?.charAt(n)??``]}function _1(e,t){let n=g1(t,c1(e).rows);return n?r1(e.name).colours[n-1]:void 0}function v1(e){return e.result?void 0:e.moves.slice(-2).map(({move:t})=>c1(e).failed.find(e=>e.points.includes(t))).findLast(Boolean)}var y1=e=>e.flatMap((e,t)=>Array.from(e).flatMap((e,n)=>{let r=l1[e];return r?[{move:io({x:n,y:t}),colour:r}]:[]}));function b1(e,t){let[n,r]=[p1(t),f1(t)];return n===null?r===null?t===`pass`?U.pass:null:U.offer(s1(r,c1(e))):U.offers(n)}var x1=(e,t)=>b1(e,t)??U.choose(_1(e,t));function S1(e,t,n){let r=b1(e,n);return r===null?U.chose(t,_1(e,n)):U.did(t,r)}var C1=(e,t)=>{let{seat:n,move:r}=e.moves[t]??{};if(!n||!r)return[];let[i,a]=[G(e,n),_1(e,r)];return d1(r)?[{text:W.placed(i,a??``,s1(r,c1(e))),sound:r1(e.name).name===`paper`?`pen`:`stone`}]:[{text:S1(e,i,r)}]};function w1(e,t){let[n,r]=[s1(t,c1(e)),_1(e,t)];return r?W.stone(n,r):W.empty(n)}function T1({skin:e,colour:t}){return F(`svg`,{class:`piece-icon`,viewBox:`-0.55 -0.55 1.1 1.1`,"aria-hidden":`true`,children:F(e.Piece,{colour:t,seed:t})})}function E1({table:e,play:t}){let n=r1(e.name);return F(`div`,{class:`opening-choices`,role:`group`,"aria-label":U.opening,children:e.legal.map(r=>{let i=g1(r,c1(e).rows),a=x1(e,r);return F(`button`,{class:`button`,"aria-label":a,onClick:()=>t(r),children:[i&&F(T1,{skin:n,colour:i}),c1(e).duty?.kind===`name`?p1(r):a]},r)})})}function e0({board:e,skin:t}){let{duty:n,offered:r,width:i,height:a}=e,o=n?.kind===`lay`?n.zone:null,s=io({x:Math.floor(i/2),y:Math.floor(a/2)});return F(b,{children:[o!==null&&F(B,{move:s,class:`zone`,children:F(`rect`,{x:-o/2,y:-o/2,width:o,height:o,rx:.2})}),r.map(e=>F(B,{move:e,class:`offered`,children:F(t.Piece,{colour:1,seed:0})},e))]})}function t0({board:e,skin:t,failed:n}){let{width:r,height:i,rows:a,last:o,winning:s,forbidden:c}=e,l=co(),u=e=>e.map(z).map(l).map(io).join(` `);return F(b,{children:[F(Cc,{size:e,columnLabel:t=>o1(t,e),rowLabel:e=>String(e+1),children:F(t.Surface,{width:r,height:i})}),o!==null&&F(B,{move:o,class:`last-move`,children:F(`rect`,{class:`last`,x:-.48,y:-.48,width:.96,height:.96,rx:.12})}),s.length>0&&F(`polyline`,{class:`winning`,points:u(s),pathLength:1}),y1(a).map(({move:e,colour:n})=>{let{x:i,y:a}=z(e);return F(B,{move:e,class:e===o?`piece latest`:`piece`,children:F(t.Piece,{colour:n,seed:i+a*r})},e)}),n&&F(`polyline`,{class:`failed`,points:u(n)}),c.map(e=>F(B,{move:e,class:`forbidden`,children:[F(`circle`,{r:.26}),F(`path`,{d:`M-.18.18.18-.18`})]},e))]})}function n0(e,t){let[n,{hint:r}]=[c1(e),e];if(t&&n.forbidden.includes(t))return U.forbidden(s1(t,n));if(r&&d1(r))return U.hint(s1(r,n));if(r)return U.hint(x1(e,r));if(e.legal.length>0&&n.duty&&!e.hinting)return`${ps(e)}: ${U.duty(n.duty,n.to_offer)}`;if(e.legal.length>0&&n.black===null&&!e.hinting){let[,t]=r1(e.name).colours;return`${ps(e)}: ${h1(e)?U.pick(t):U.lay(n.to_lay)}`}if(e.moves.at(-1)?.move===`pass`&&!e.result)return`${U.passed} ${ps(e)}`;let i=v1(e);return i?`${U.failed(i.why)} ${ps(e)}`:ps(e)}function r0({table:e}){return A(wa).isNumbered?e.moves.map(({move:e})=>e).filter(e=>d1(e)||e===`pass`).map((e,t)=>d1(e)&&F(B,{move:e,class:`stone-number`,children:F(`text`,{transform:`scale(0.01)`,children:t+1})},e)):null}var i0={width:15,height:10,last:null,winning:[]},a0=[`...............`,`...............`,`.........X.....`,`....O...X.O....`,`...X.OOXOX..O..`,`..O.XOXXO.X....`,`.....OX.OX.....`,`....O..X.......`,`...............`,`...............`],o0=[`...............`,`...............`,`......OX.......`,`...O...XO.X....`,`.....XX....O...`,`...XO.O..O.....`,`........OX.....`,`...............`,`...............`,`...............`],s0={X:`N`,O:`B`},c0=(e,t)=>`${e.map(e=>e.replace(/./g,e=>s0[e]??`0`)).join(`/`)}:${`NB`.charAt(t)}`,l0=(e=``)=>[`soosyrv8`,`taraguchi10`].includes(e),u0={dots:pu,draughts:ip,envido:g_,gomoku:{Board:function({table:e,play:t}){let n=c1(e),r=r1(e.name),i=e.hint===null||d1(e.hint)?e.hint:f1(e.hint),a=l1[n.next]??1,o=t=>m1(e,t)===null?null:t,s=n=>t(m1(e,n)??n),c=_l({table:e,size:n,countsUpwards:r.countsUpwards,focus:i??n.last,describe:w1,choose:(e,t)=>{let n=t!==`rough`&&o(e)!==null;return n&&s(e),n}}),[l,u]=[o(c.aimed),o(c.hovered)],d=l??u,f=v1(e)?.points,p=rt(()=>F(t0,{board:n,skin:r,failed:f}),[n,r,f]);return F(`div`,{class:I(`grid-game ${r.name}`,{pointing:u!==null}),children:[F(vc,{table:e,badge:e=>n.black!==null&&F(T1,{skin:r,colour:e===n.black?1:2})}),F(ho,{size:n,aim:c,hinted:i,children:[p,F(r0,{table:e}),F(e0,{board:n,skin:r}),d&&F(B,{move:d,class:`ghost`,children:F(r.Piece,{colour:a,seed:0})})]}),h1(e)&&F(E1,{table:e,play:t}),F(`div`,{class:`board-bar`,children:[l&&F(q,{variant:`primary`,icon:`check`,label:U.confirm(s1(l,n)),onClick:()=>s(l)}),F(ua,{table:e,text:n0(e,c.aimed),hidden:l!==null}),!l&&e.legal.includes(`pass`)&&F(q,{label:U.pass,onClick:()=>t(`pass`)}),F(ma,{camera:c.camera})]})]})},Cover:function({name:e}){let t=r1(e),n=e===`renju`?{rows:o0,forbidden:[`7,4`]}:{rows:a0,forbidden:[]};return F(`svg`,{class:t.name,viewBox:`1.5 1.4 11 6`,preserveAspectRatio:`xMidYMid slice`,children:F(`g`,{transform:`rotate(-5 7 4.5)`,children:F(t0,{skin:t,board:{...i0,...n}})})})},hasStones:!0,Editor:function(e){let[t,n]=[c1(e.table),r1(e.table.name)],r=(e,t)=>({mark:e,label:rs(n.colours[t]),icon:F(T1,{skin:n,colour:t+1})});return F(su,{...e,skin:n.name,countsUpwards:n.countsUpwards,rows:t.rows,brushes:[r(`X`,0),r(`O`,1)],mover:+(t.next===`O`),draw:e=>F(t0,{skin:n,board:{...t,rows:e,last:null,winning:[],forbidden:[]}}),name:e=>s1(e,t),write:c0})},Move:function({move:e,table:t}){return d1(e)?F(b,{children:s1(e,c1(t))}):F(b,{children:x1(t,e)})},History:function({table:e}){if(e.moves.length===0)return F(`p`,{class:`no-moves`,children:U.noMoves});let[t,n]=[c1(e),r1(e.name)];return F(`ol`,{class:`move-list`,children:e.moves.map(({seat:r,move:i},a)=>{let o=g1(i,t.rows);return d1(i)?F(`li`,{children:[o&&F(T1,{skin:n,colour:o}),s1(i,t)]},a):F(`li`,{class:`choice`,children:S1(e,G(e,r??0),i)},a)})})},subtitle:U.subtitle,controls:[`undo`,`hint`,`resign`],shortcuts:[],switches:{caro:{name:`blocked-ends`,label:U.blockedEnds,off:{rules:`freestyle`}}},applies:function(e,{rules:t=``}){return e===`edge`?t.startsWith(`caro`):e!==`closed-overline`||t===`caro`},implied:function(e,t,{opening:n}){return e===`opening`&&l0(t)?{rules:`renju`}:e===`rules`&&t!==`renju`&&l0(n)?{opening:`free`}:{}},roleOf:function(e,t,{opening:n}){return n&&n!==`free`?e===1?U.laysThree:U.picksColour:rs(r1(t).colours[e===1?0:1])},botNames:[`Minh`,`Lan`],positionHelp:U.positionHelp},truco:d_};function d0({family:e}){let t=u0[e];if(!t)throw Error(`no board is registered for the family "${e}"`);return t}var f0=[...K(7).map(e=>`level${e+1}`),`master`],p0=.34,m0=e=>tl(e,0,f0.length-1);function h0(e,t,n,r){if(n?t<Math.round(e):t>Math.round(e))return e;let i=t===Math.round(e)?e:t;return m0(n?r?i+p0:t+1:i-p0)}var g0=e=>m0(Number(_t(`skill.${e}`))||0),_0=(e,t)=>yt(`skill.${e}`,String(t)),v0=e=>f0[Math.round(g0(e))]??``,y0=f0.slice(0,-1),b0=e=>y0[Math.round(g0(e))]??y0.at(-1)??``;function x0({family:e,players:t}){return(t.find(({name:t})=>t===v0(e))??t[0])?.name??null}function S0(e,t,n){let r=t.some((e,t)=>e&&t!==n&&t%2==n%2),i=e.players.find(({name:t})=>t===d0(e).partner);return r?i?.name:void 0}var C0={title:N(`puzzles-title`),kind:N(`puzzles-kind`),kinds:{rated:N(`puzzles-rated`),daily:N(`puzzles-daily`),own:N(`puzzles-own`)},noMistakes:N(`puzzles-no-mistakes`),unfetched:N(`puzzles-unfetched`),rating:e=>N(`puzzles-rating`,{rating:String(Math.round(e))}),puzzleRating:e=>N(`puzzles-puzzle-rating`,{rating:String(e)}),returned:N(`puzzles-returned`),phases:{asked:N(`puzzles-asked`),onward:N(`puzzles-onward`),judging:N(`puzzles-judging`),wrong:N(`puzzles-wrong`),solved:N(`puzzles-solved`),shown:N(`puzzles-shown`)},refutation:N(`puzzles-refutation`),left:e=>N(`puzzles-left`,{chance:_i(e)}),chance:e=>N(`puzzles-chance`,{chance:gi(e,{style:`percent`,minimumFractionDigits:1})}),solution:N(`puzzles-solution`),show:N(`puzzles-show`),next:N(`puzzles-next`),theme:e=>M(`puzzles-theme-${e}`)??e},w0=e=>`Player ${e}`,T0=[{stored:`You`,shown:P.you},...K(6).map(e=>({stored:w0(e+1),shown:P.player(e+1)}))],E0=e=>T0.find(({stored:t})=>t===e)?.shown??e,ev=e=>T0.find(({shown:t})=>t===e)?.stored??e,tv=[`resignation`,`time`,`agreement`,`forfeit`];function nv(e){let{game:t,position:n,moves:r,ply:i,ending:a,names:o,seat:s,task:c}=e,l={ending:a?.reason,winner:a?.winner},u={game:t,position:n,moves:r?.join(` `),...l,seat:s,task:c},d=new URLSearchParams;for(let[e,t]of Object.entries(u))t&&d.set(e,String(t));if(i!==void 0&&i!==r?.length&&d.set(`ply`,String(i)),o?.some(Boolean))for(let e of o)d.append(`name`,e);return`#/analysis?${d.toString().replace(/%(2C|3A|3D|2F)/g,decodeURIComponent)}`}function rv(e){let[t,n]=[e.get(`game`),e.get(`task`)],r=e.get(`moves`)?.split(/ (?!said:)/).filter(Boolean)??[],i=t=>/^\d+$/.test(e.get(t)??``)?Number(e.get(t)):null,a=tv.find(t=>t===e.get(`ending`));return t===null?null:{game:t,position:e.get(`position`),moves:r,ply:Math.min(i(`ply`)??1/0,r.length),ending:a?{winner:i(`winner`),reason:a}:null,names:e.getAll(`name`),seat:i(`seat`),task:n===`review`||n===`set-up`?n:null}}function iv(e){let t=e.seats.flatMap(({yours:e},t)=>e?[t+1]:[]);return nv({game:uc(e),position:e.position,moves:e.moves.map(({move:e})=>e),ending:e.result?.reason===`board`?null:e.result,names:e.seats.map(({name:e})=>ev(e)),seat:t.length===1?t[0]:null,task:`review`})}function av({game:e,player:t}){let n=new URLSearchParams({...e&&{game:e},...t&&{player:t}}).toString();return n&&`?${n}`}var ov={home:`#/`,lobby:`#/lobby`,games:`#/games`,analysis:`#/analysis`,puzzles:`#/puzzles`,club:`#/club`,profile:e=>`#/club?${new URLSearchParams({player:e}).toString()}`,tournament:e=>`#/tournaments/${e}`,projector:e=>`#/tournaments/${e}/projector`,studies:(e,t)=>`#/studies/${e}${t?`/${t}`:``}`,study:(e={})=>`#/study${av(e)}`,results:e=>`#/study/results${av(e)}`,table:e=>`#/t/${e}`,replay:({table:e,round:t})=>`#/games/${e}/${t}`};function sv(e){let[t=``,n]=e.split(/\?(.*)/),[,r,i,a=``]=t.split(`/`);if(r===`t`&&i)return{page:`table`,id:i};if(r===`games`&&i&&/^\d{1,9}$/.test(a))return{page:`replay`,game:{table:i,round:Number(a)}};if(r===`lobby`||r===`games`||r===`puzzles`)return{page:r};if(r===`studies`&&i)return{page:r,link:{study:i,chapter:a||null}};let o=new URLSearchParams(n),s=o.get(`player`);return r===`club`?s?{page:`profile`,name:s}:{page:r}:r===`tournaments`&&i?{page:`tournament`,id:i,isProjected:a===`projector`}:r===`analysis`?{page:r,link:rv(o)}:r===`study`?{page:i===`results`?i:r,game:o.get(`game`),player:o.get(`player`)}:{page:`home`}}function cv(){let[e,t]=k(()=>sv(location.hash));return et(()=>{let e=()=>{t(sv(location.hash)),scrollTo(0,0)};return addEventListener(`hashchange`,e),()=>removeEventListener(`hashchange`,e)},[]),e}function lv({text:e}){return F(`p`,{role:`alert`,class:`said`,children:e})}function uv({href:e,label:t}){return F(`a`,{class:`button bare`,href:e,"aria-label":t,title:t,children:F(L,{name:`back`})})}function dv({title:e,subtitle:t,back:n,tools:r,children:i}){return F(`main`,{class:`page`,children:[F(`header`,{children:[F(uv,{href:ov.home,label:P.allGames,...n}),F(`h1`,{children:e}),t&&F(`small`,{children:t}),r]}),i]})}var fv=null,pv=async()=>fv=await cn(()=>import(`./screens-CDtYw1Id.js`),[],import.meta.url),mv=()=>void pv().catch(()=>null);function hv({isInDialog:e,children:t}){let[n,r]=k(fv);if(et(()=>void pv().then(r,()=>r(`failed`)),[]),n!==`failed`)return n&&t(n);let i=F(b,{children:[F(lv,{text:P.screenUnfetched}),F(q,{label:P.reload,onClick:()=>location.reload()})]});return e?i:F(dv,{title:P.brand,children:i})}function gv(){let e=nt(null);return tt(()=>{let t=e.current;return t?.showModal(),()=>t?.close()},[]),e}function _v({title:e,tools:t,onClose:n,children:r}){let i=gv(),a=it();return F(`dialog`,{ref:i,class:`dialog`,"aria-labelledby":a,onClose:({currentTarget:e})=>e.isConnected&&n(),children:[F(`header`,{children:[F(`h2`,{id:a,children:e}),t,F(`button`,{class:`button bare`,"aria-label":P.close,onClick:n,children:F(L,{name:`close`})})]}),r]})}function vv({icon:e,label:t,title:n=t,children:r}){let[i,a]=k(!1);return F(b,{children:[i&&F(_v,{title:n,onClose:()=>a(!1),children:r}),F(fa,{icon:e,label:t,variant:`bare`,onClick:()=>a(!0)})]})}var yv={rules:N(`rules-button`),title:e=>N(`rules-title`,{game:e}),verdicts:{wins:N(`rules-wins`),fails:N(`rules-fails`),allowed:N(`rules-allowed`),forbidden:N(`rules-forbidden`),captures:N(`rules-captures`),misses:N(`rules-misses`)}},bv=e=>F(hv,{isInDialog:!0,children:({Rules:t})=>F(t,{...e})});function xv({onClose:e,...t}){return F(_v,{title:yv.title(t.game.title),onClose:e,children:F(bv,{...t})})}function Sv(e){return F(vv,{icon:`rules`,label:yv.rules,title:yv.title(e.game.title),children:F(bv,{...e})})}function Cv(e){let t=new Uint8Array(e.reduce((e,t)=>e+t.length,0)),n=0;for(let r of e)t.set(r,n),n+=r.length;return t}function wv(){let[e,t]=[new Uint8Array,new Uint8Array];return n=>{if(typeof n==`string`)return n;let[r,i]=[Cv([e,t]),[]],a=0,o=()=>{let e=n[a++]??0;return e<128?e:(e&127)+128*o()};for(;a<n.length;){let e=o();i.push(n.subarray(a,a+=e));let[t,s]=[o(),o()];i.push(r.subarray(s,s+t))}return[e,t]=[t,Cv(i)],new TextDecoder().decode(t)}}var Tv=2e3,Ev=2500,ey=class{hooks;unanswered=0;timer;constructor(e){this.hooks=e}ping(){this.hooks.sendPing(),this.unanswered++===0&&this.wait()}heard(e){e&&this.unanswered--,this.wait()}reset(){clearTimeout(this.timer),this.unanswered=0}wait(){let{isWatched:e,onSilent:t}=this.hooks;clearTimeout(this.timer),this.timer=this.unanswered>0?setTimeout(t,Ev):setTimeout(()=>e()?this.ping():this.wait(),Tv)}},ty=e=>/^[0-9a-f]{32}$/.exec(_t(e)??``)?.[0],ny=()=>ty(`session`)!==void 0,ry=()=>ty(`session`)??function(){let e=[...crypto.getRandomValues(new Uint8Array(16))],t=ty(`token`)??e.map(e=>e.toString(16).padStart(2,`0`)).join(``);return yt(`token`,t),t}(),iy=e=>yt(`session`,e);function ay(e,{name:t,barred:n}){t!==null&&sy(t);let r=n===`claimed`?`token`:t===null?`session`:null;return r!==null&&ty(r)===e&&[r,`name`].forEach(xt),e!==ry()}var oy=()=>_t(`name`)??``,sy=e=>yt(`name`,e.trim()),cy=3e4,ly=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,`0`)}`;function uy(e){let t=JSON.stringify(e).replace(/[^ -~]/g,ly);return t.length<=cy?[t]:Array.from({length:Math.ceil(t.length/cy)},(e,n)=>{let r=cy*(n+1),i={type:`part`,text:t.slice(r-cy,r),is_last:r>=t.length};return JSON.stringify(i)})}var dy=`folkplay.1.tab`;function fy(){let e=crypto.getRandomValues(new BigUint64Array(1)).join();try{let t=sessionStorage.getItem(dy)??e;return sessionStorage.removeItem(dy),addEventListener(`pagehide`,()=>sessionStorage.setItem(dy,t)),addEventListener(`pageshow`,()=>sessionStorage.removeItem(dy)),t}catch{return e}}var py=250,my=4e3,hy=4e3,gy=25e3,_y=25e3,[vy,yy]=[`{"type":"ping"}`,`{"type":"pong"}`];function by(e){e&&(e.onopen=e.onmessage=e.onclose=null,e.close())}function xy(e){let t=function(){let e=new URL(`socket`,location.href);return e.protocol=e.protocol.replace(`http`,`ws`),e.search=`tab=${fy()}`,e}(),n=null,r=null,i=!1,a=!1,o=``,s=-1/0,c=py,[l,u]=[0,0],d=new ey({sendPing:()=>n?.send(vy),isWatched:()=>!document.hidden&&(i||performance.now()-s<_y),onSilent(){f(!0),i&&p()}});function f(t){t!==a&&e.onLocal({type:`silent`,silent:t}),a=t}function p(){m();let e=r=new WebSocket(t);e.onopen=()=>g(e),e.onclose=h,l=window.setTimeout(h,hy+c)}function m(){clearTimeout(l),by(r),r=null}function h(){m(),n||e.onStatus(`down`),l=window.setTimeout(p,c*(1+Math.random()/2)),c=Math.min(2*c,my)}function g(e){n&&_(),clearTimeout(l),[n,r]=[e,null];let t=wv();e.binaryType=`arraybuffer`,e.onmessage=({data:e})=>b(t(typeof e==`string`?e:new Uint8Array(e))),e.onclose=v,y(),o=ry(),x({type:`hello`,token:o})}function _(){clearTimeout(u),d.reset(),by(n),[n,i]=[null,!1],e.onStatus(`down`)}function v(){_(),h()}function y(){clearTimeout(u),u=window.setTimeout(v,gy)}function b(t){if(c=py,o===ry()&&m(),y(),f(!1),d.heard(t===yy),t===yy)return;let n=JSON.parse(t);n.type===`me`&&ay(o,n.me)?p():((n.type===`table`||n.type===`tournament`)&&(i=!0),n.type===`answer`&&(s=performance.now()),e.onReply(n),n.type===`me`&&e.onStatus(`up`))}function x(e){if(n?.readyState===WebSocket.OPEN){e.type===`away`&&([i,s]=[e.lobby,-1/0]),e.type===`ask`&&(s=performance.now());for(let t of uy(e))n.send(t),d.ping()}}return addEventListener(`storage`,({key:e})=>e?.endsWith(`.session`)&&o!==ry()&&p()),p(),{send:x,reconnect:p}}var Sy={options:{},seats:{},thinkMs:1e3,pace:`normal`,access:`screen`,clock:null,position:``,ballots:null,rated:!1,signals:`partners`,queda:!1},Cy=(e,t)=>[t[e.name]?.trim().replaceAll(`,`,`.`)].find(Boolean)??e.default,wy=({options:e},t)=>Object.fromEntries(e.map(e=>[e.name,Cy(e,t)]));function Ty(e,t,n){let r={};for(let e of t){let t=Cy(e,n);t!==e.default&&(r[e.name]=t)}return cc(e,r)}function Ey(e,t){let n=t.find(t=>Ty(e.name,e.options,t.options)===e.name);return[n??{label:P.play,options:{}},...t.filter(e=>e!==n)]}var e2=(e,t)=>e.players.find(({name:e})=>e===t.player);function t2(e,t){let n=e.options.find(({name:e})=>e===`seats`),r=n?Number(Cy(n,t.options)):2,i=t.access!==`screen`,a=Array.from({length:r},(e,n)=>{let r=t.seats[n];return r&&(i||r.player!==``)?r:n===0?{name:``,player:null,options:{}}:null}),o=a.map(e=>e?.player===null),s=n=>i?``:t.rated?b0(e.family):S0(e,o,n)??x0(e);return a.map((e,t)=>e??{name:``,player:s(t),options:{}})}function n2(e,t,n,r){let i=w0(t+1);return e[t]?.player?n[t]??i:e.filter(({player:e})=>e===null).length===1?r:i}function r2(e){let{thinkMs:t,pace:n,access:r,clock:i,ballots:a,rated:o,signals:s,queda:c}=e;return{think_ms:t,pace:n,access:r,clock:i,ballots:a,rated:o,signals:s,queda:c}}function i2(e,t,n,r=`You`){return{game:Ty(e.name,e.options,t.options),position:t.ballots||t.rated?null:t.position.trim()||null,moves:[],seats:t2(e,t).map((t,i,a)=>{if(t.player===``)return null;let o=e2(e,t);return{name:t.name.trim()||n2(a,i,n,r),player:o?Ty(o.name,o.options,t.options):null}}),...r2(t)}}var a2=({name:e})=>_t(`switch.${e}`)!==`off`,o2=({name:e},t)=>yt(`switch.${e}`,t?`on`:`off`),s2=e=>e&&!a2(e)?e.off:{};function c2({onSubmit:e,...t}){return F(`form`,{...t,onSubmit:t=>{t.preventDefault(),e()}})}var l2=4,u2=e=>e instanceof Error?e.message:String(e);async function d2(e){if(e.size>l2*2**20)throw Error(na.tooLarge(l2));let t=await e.arrayBuffer().catch(()=>Promise.reject(Error(na.unreadable)));return btoa(Array.from(new Uint8Array(t),e=>String.fromCharCode(e)).join(``))}var f2=(e,t,n)=>new Promise((r,i)=>{let a=e.ask(t,e=>{a(),e.type===n&&r(e),e.type===`refused`&&i(Error(na.refused(e.error)))})}),p2=async(e,t,n)=>f2(e,{type:`read`,game:t,file:await d2(n)},`games`);function m2({label:e,disabled:t,onPick:n}){return F(`label`,{class:`button picker`,children:[e,F(`input`,{type:`file`,disabled:t,onChange:({currentTarget:e})=>{let t=e.files?.[0];t&&n(t),e.value=``}})]})}function h2({ballots:e,onChange:t}){let[n,r]=k(``);async function i(e){return t({type:`list`,file:await d2(e)}),e.name}return F(b,{children:[F(nu,{label:P.ballots,help:e?P.ballotsHelp:void 0,value:e?.type??null,entries:[[null,P.noBallots],[`level`,P.levelBallots],[`list`,P.listedBallots]],onChange:e=>{r(``),t(e===`list`?{type:e,file:``}:e&&{type:e})}}),e?.type===`list`&&F(`div`,{class:`field`,children:[F(m2,{label:na.openFile,onPick:e=>void i(e).catch(u2).then(r)}),F(`small`,{role:`status`,children:n})]})]})}var g2=(e,t)=>({start_ms:6e4*e,increment_ms:1e3*t}),_2=[g2(1,0),g2(3,2),g2(5,3),g2(10,5),g2(15,10),g2(30,20)];function v2(e){return F(nu,{label:P.clock,entries:[[null,P.noClock],..._2.map(e=>[e,P.timeControl(e)])],...e})}function y2({options:e,choices:t,implied:n,optionHelp:r,onChange:i}){return e.map(e=>{let a=Ei.option(e.name),o=Cy(e,t),s=r=>i({...t,[e.name]:r,...n?.(e.name,r)});return F(ru,{label:a,help:r?.(e.name)?.join(`
• `)??bi(e.about),value:o,entries:e.choices.map(t=>[t,Ei.choice(e.name,t)]),onChange:s,children:e.open&&F(`input`,{type:`text`,"aria-label":a,autocapitalize:`off`,value:t[e.name]??o,onInput:e=>s(e.currentTarget.value)})},e.name)})}function b2({game:e,...t}){let{applies:n,implied:r,optionHelp:i}=d0(e),a=wy(e,t.choices);return F(y2,{...t,options:e.options.filter(({name:e})=>n?.(e,a)??!0),implied:(e,t)=>r?.(e,t,a)??{},optionHelp:e=>i?.(e,a)})}function x2({game:e,title:t,seat:n,suggestedName:r,online:i,onChange:a}){let o=e2(e,n);return F(`fieldset`,{class:`seat-fields`,children:[F(`legend`,{children:[F(L,{name:o?`bot`:`person`}),t]}),F(`div`,{class:`pair`,children:[F(nu,{label:P.playedBy,value:n.player,entries:[[null,P.person],...i?[[``,P.openSeat]]:[],...e.players.map(({name:e})=>[e,Ei.player(e)])],onChange:e=>a({...n,player:e,options:{}})}),n.player!==``&&F(tu,{label:P.name,value:n.name,placeholder:E0(r),maxLength:25,required:r===``,onChange:e=>a({...n,name:e})})]}),o&&F(`small`,{children:bi(o.about)}),F(y2,{options:o?.options??[],choices:n.options,onChange:e=>a({...n,options:e})})]})}var S2=[10,100,300,1e3,3e3,1e4,3e4],C2=[`relaxed`,`normal`,`brisk`,`instant`],w2=[`partners`,`caught`,`off`],T2=[`screen`,`private`,`public`];function E2({game:e,access:t,session:n,onClose:r}){let{botNames:i,positionHelp:a,switches:o,roleOf:s,hasBallots:c,isCardGame:l}=d0(e),[u,d]=k({...Sy,access:t,options:s2(o?.[e.name])}),f=e=>d({...u,...e}),p=wy(e,u.options),m=u.access!==`screen`,h=m?oy():`You`,g=n.isDown?P.reconnecting:n.error;return F(_v,{title:e.title,tools:F(Sv,{game:e,options:p}),onClose:function(){n.dismiss(),r()},children:F(c2,{class:`setup`,onSubmit:function(){let t=i2(e,u,i,h),[r,a]=t.seats.filter(e=>e?.player===null);m&&r&&!a&&sy(r.name),n.send({type:`create`,setup:t})},children:[F(`section`,{children:[F(`h3`,{children:P.theGame}),F(b2,{game:e,choices:u.options,onChange:e=>f({options:e})}),l&&p.seats!==`2`&&F(ru,{label:tg.rules,help:tg.help(u.signals),value:u.signals,entries:w2.map(e=>[e,tg.rule(e)]),onChange:e=>f({signals:e})}),l&&F(iu,{label:P.queda,value:u.queda,onChange:e=>f({queda:e})}),c&&F(h2,{ballots:u.ballots,onChange:e=>f({ballots:e})})]}),F(`section`,{children:[F(`h3`,{children:P.whoPlays}),F(ru,{label:P.access,help:P.accessHelp[u.access],value:u.access,entries:T2.map(e=>[e,P.accesses[e]]),onChange:e=>f({access:e})}),F(iu,{label:P.rated,value:u.rated,onChange:e=>f({rated:e})}),u.rated&&F(`p`,{class:`aside`,children:P.ratedHelp}),t2(e,u).map((t,n,r)=>F(x2,{game:e,title:P.seat(n+1,s(n+1,e.name,p)),seat:t,suggestedName:n2(r,n,i,h),online:m,onChange:e=>f({seats:{...u.seats,[n]:e}})},n))]}),F(`section`,{children:[F(`h3`,{children:P.fineTuning}),F(v2,{value:u.clock,onChange:e=>f({clock:e})}),F(nu,{label:P.thinkingTime,value:u.thinkMs,entries:S2.map(e=>[e,P.seconds(e)]),onChange:e=>f({thinkMs:e})}),F(ru,{label:P.pace,value:u.pace,entries:C2.map(e=>[e,P.paces[e]]),onChange:e=>f({pace:e})}),!u.ballots&&!u.rated&&F(tu,{label:P.position,help:a,value:u.position,onChange:e=>f({position:e})})]}),F(`footer`,{children:[g!==null&&F(`p`,{class:`refusal`,role:`alert`,children:g}),F(q,{variant:`primary`,label:m?P.openTable:P.start,disabled:n.busy})]})]})})}function e4({question:e,no:t,disabled:n,onYes:r,onClose:i}){return F(_v,{title:e.title,onClose:i,children:[F(`p`,{children:e.warning}),F(`footer`,{children:[F(q,{label:t,onClick:i}),F(q,{variant:`primary`,label:e.yes,disabled:n,onClick:()=>{i(),r()}})]})]})}function t4({title:e,warning:t,disabled:n,onRemove:r}){let[i,a]=k(!1);return F(b,{children:[F(fa,{icon:`remove`,label:P.remove,onClick:()=>a(!0)}),i&&F(e4,{question:{title:e,warning:t,yes:P.remove},no:P.keep,disabled:n,onYes:r,onClose:()=>a(!1)})]})}var n4={none:N(`past-none`),whose:N(`past-whose`),teams:([e=``,...t])=>t.reduce((e,t)=>N(`past-versus`,{one:e,other:t}),e),when:e=>function(e){let t=navigator.languages.find(e=>e.startsWith(fi));return e.toLocaleString(t??fi,{dateStyle:`medium`,timeStyle:`short`})}(new Date(1e3*e)),unfinished:N(`past-unfinished`),won:N(`past-won`),lost:N(`past-lost`),wonBy:e=>N(`past-won-by`,{team:e}),resume:N(`past-resume`),replay:N(`past-replay`),download:N(`past-download`),downloadAs:e=>N(`past-download-as`,{format:e.toUpperCase()}),removeTitle:N(`past-remove-title`),removeWarning:e=>N(`past-remove-${e}`),more:N(`past-more`)};function r4(e){return F(`footer`,{children:e.formats.map(t=>F(q,{label:t.toUpperCase(),"aria-label":n4.downloadAs(t),onClick:()=>e.onPick(t)},t))})}var i4={openATable:N(`online-open-a-table`),openTableOf:e=>N(`online-open-table-of`,{game:e}),haveACode:N(`online-have-a-code`),join:N(`online-join`),watch:N(`online-watch`),openTables:N(`online-open-tables`),emptyLobby:N(`online-empty-lobby`),openSeats:e=>N(`online-open-seats`,{count:e}),seats:N(`online-seats`),you:N(`online-you`),sit:N(`online-sit`),sitAt:e=>N(`online-sit-at`,{seat:e}),leave:N(`online-leave`),free:N(`online-free`),waitsFor:e=>N(`online-waits-for`,{name:e}),calledOff:N(`online-called-off`),startsWhenFull:N(`online-starts-when-full`),startedBy:e=>N(`online-started-by`,{name:e}),bots:N(`online-bots`),partner:N(`online-partner`),startWithBots:N(`online-start-with-bots`),startNow:N(`online-start-now`),invite:N(`online-invite`),link:N(`online-link`),copy:N(`online-copy`),copied:N(`online-copied`),code:N(`online-code`),qrCode:N(`online-qr-code`),scan:N(`online-scan`),onlyHere:N(`online-only-here`,{command:`folkplay serve --host 0.0.0.0`}),chat:N(`online-chat`),message:N(`online-message`),send:N(`online-send`),phrases:[N(`online-good-luck`),N(`online-nice-move`),N(`online-oops`),N(`online-your-turn`),N(`online-good-game`),N(`online-thanks`)],spectator:N(`online-spectator`),asked:(e,t)=>t===null?M(`online-asked-${e}`)??``:N(`online-asked-count`,{forecast:t}),asks:(e,t)=>N(`online-asks`,{name:e,what:t}),awaits:(e,t)=>N(`online-awaits`,{names:e,what:t}),declined:(e,t)=>N(`online-declined`,{name:e,what:t}),agree:N(`online-agree`),decline:N(`online-decline`),watching:e=>N(`online-watching`,{others:e}),spectators:e=>N(`online-spectators`,{count:e}),standInSoon:(e,t)=>N(`online-stand-in-soon`,{name:e,seconds:t}),standsIn:e=>N(`online-stands-in`,{name:e}),standInMoved:e=>N(`online-stand-in-moved`,{name:e}),choiceSoon:(e,t)=>N(`online-choice-soon`,{name:e,seconds:t}),deserted:e=>N(`online-deserted`,{name:e}),claim:e=>N(`online-claim-${e}`),callOffSoon:e=>N(`online-call-off-soon`,{seconds:e}),botMissing:e=>N(`online-bot-missing`,{name:e})},a4=(e,t)=>new Map(Object.entries({Home:0,ArrowLeft:e-1,ArrowRight:e+1,End:t}));function o4({ply:e,plies:t,seek:n,children:r}){let[i,a]=[e===0,e===t];return F(`div`,{class:`controls`,children:[F(fa,{icon:`first`,label:P.first,off:i,onClick:()=>n(0)}),F(fa,{icon:`back`,label:P.previous,off:i,onClick:()=>n(e-1)}),r,F(fa,{icon:`next`,label:P.next,off:a,onClick:()=>n(e+1)}),F(fa,{icon:`last`,label:P.last,off:a,onClick:()=>n(t)})]})}var s4={inaccuracy:N(`review-inaccuracy`),mistake:N(`review-mistake`),blunder:N(`review-blunder`)},c4={review:N(`review-title`),reviewing:N(`review-reviewing`),game:N(`review-game`),graph:e=>N(`review-graph`,{name:e}),counts:(e,t,n)=>[N(`review-inaccuracies`,{count:e}),N(`review-mistakes`,{count:t}),N(`review-blunders`,{count:n})].join(` · `),unjudged:N(`review-unjudged`),luck:N(`review-luck`),parts:{decisions:N(`review-decisions`),deals:N(`review-deals`),rest:N(`review-rest`)},points:e=>gi(100*e,{maximumFractionDigits:0,signDisplay:`exceptZero`}),fault:e=>s4[e],badMove:({fault:e,best:t,played:n,points:r})=>r?N(`review-points-lost`,{fault:s4[e],count:r}):N(`review-slip`,{fault:s4[e],best:_i(t),played:_i(n)}),better:N(`review-better`),retry:N(`review-retry`),attempts:{asked:N(`review-asked`),judging:N(`review-judging`),good:N(`review-good`),bad:N(`review-bad`),other:N(`review-other`)},nextBadMove:N(`review-next-slip`),reveal:N(`review-reveal`),done:N(`review-done`)};function l4(e,t){let n=nt(e);tt(()=>{n.current!==e&&t(n.current),n.current=e},[e])}var u4=(e,t)=>{let n=ad(e),{last:r,before:i,squares:a}=n,{seat:o,move:s}=e.moves[t]??{};if(!o||!s)return[];let c=G(e,o);if(t<e.moves.length-1||!r||i===null)return[{text:W.played(c,Td(s,n))}];let l=e=>wd(e,n),[u,d]=[r.path[0]??0,r.path.at(-1)??0],f=r.captured.map(l).join(`, `),p=f?{text:W.jumped(c,l(u),l(d),f),sound:`capture`}:{text:W.moved(c,l(u),l(d)),sound:`disc`};return cd(a,d)?.king&&!cd(i,u)?.king?[p,{text:W.crowned(l(d))}]:[p]};function d4(e,t){let n=mp(t,yp(e));return em(e).includes(t)?Ep(e)?Z.trump(n):Z.manilha(n):n}function f4(e,t){let{hands:n,log:r}=Q(e),i=(n[(e.viewer??0)-1]?.filter(e=>e!==`?`)??[]).map(t=>d4(e,t)).join(`; `),a=Ep(e)?W.muestra:W.vira;return[{text:Z.hand(cm(r)),sound:`card`},...t?[{text:a(mp(t,yp(e)))}]:[],...i?[{text:W.dealt(i)}]:[]]}function p4(e,t){let{log:n,target:r}=Q(e);if(t.type===`deal`)return f4(e,t.vira);let i={text:og(e,t)},a=t===n.at(-1)?[]:[i];switch(t.type){case`play`:{let{seat:n,card:r}=t;return[{text:r?W.played(G(e,n),d4(e,r)):i.text,sound:`card`}]}case`raise`:case`call`:return[{...i,sound:`shout`}];case`accept`:case`fold`:case`leave`:return[{...i,sound:`disc`}];case`count`:return[i];case`show`:return[{text:`${i.text} ${d4(e,t.card)}`}];case`trick`:case`duel`:return a;case`contest`:case`hand`:{let n=t.score.map((t,n)=>Z.score(cs(e,n+1),t,r));return[...a,...n.map(e=>({text:e}))]}}}var m4=(e,t)=>function(e,t){let n=e.flatMap((e,t)=>um(e)?[t]:[]);return e.slice(n[t]??e.length,n[t+1])}(Q(e).log,t).flatMap(t=>p4(e,t)),h4={dots:Es,draughts:u4,envido:m4,gomoku:C1,truco:m4},g4=4;function _4(e,t){let n=t.round!==e.round,[r,i]=[n?0:e.moves.length,t.moves.length];if(i<r)return[{text:i===0?W.backToStart:W.backTo(i)}];let a=i-r>g4?i-1:r,o=e=>h4[t.family]?.(t,a+e)??[];return[...n?[{text:W.newGame}]:[],...K(i-a).flatMap(o)]}function v4({table:e}){return l4(e,t=>{for(let{text:n}of _4(t,e))ca(n);!t.result&&e.result&&(ca(hs(e,e.result)),ca(gs(e,e.result)))}),F(sa,{})}function y4(){let e=nt(null),[t,n]=k(0);return tt(()=>{let t=new ResizeObserver(()=>n(e.current?.offsetHeight??0));return e.current&&t.observe(e.current),()=>t.disconnect()},[]),[e,t]}var b4=!1;addEventListener(`keydown`,()=>b4=!0,!0),addEventListener(`pointerdown`,()=>b4=!1,!0);function x4(){let e=nt(null);return et(()=>{let t=e.current;if(!t)return;let n=()=>{let e=document.activeElement;if(e!==t&&!e?.matches(`body, :disabled`))return;let n=t.querySelector(`[data-play]:not(:disabled)`)??t;n!==e&&n.focus({focusVisible:b4,preventScroll:!b4})},r=e=>{e.repeat&&e.key===`Enter`&&e.preventDefault()},i=new MutationObserver(n);return i.observe(document.body,{subtree:!0,childList:!0,attributeFilter:[`disabled`,`inert`,`data-play`]}),t.addEventListener(`keydown`,r),n(),()=>i.disconnect()},[]),e}function S4(e){let{table:t,play:n,explain:r,back:i,tools:a,chat:o,panel:s,overlay:c,children:l}=e,{Board:u,History:d,subtitle:f}=d0(t),p=x4(),[m,h]=y4();return F(`main`,{class:`table`,"data-plies":t.moves.length,style:{"--dock-height":`${h}px`},children:[F(`header`,{children:[i,F(`h1`,{children:t.title}),F(`small`,{children:f(lc(t.game).options)}),a]}),F(v4,{table:t}),F(`div`,{ref:p,class:`stage`,role:`group`,"aria-label":t.title,tabIndex:-1,children:[F(u,{table:t,play:n}),c]}),F(`div`,{ref:m,class:`dock`,children:l}),o,s?F(`div`,{class:`side-panel`,children:s}):F(`section`,{class:`history`,"aria-label":P.history,children:[F(`h2`,{children:P.history}),F(`div`,{class:`scroll`,tabIndex:0,children:F(d,{table:t,explain:r})})]})]})}function C4({name:e,text:t}){let n=document.createElement(`a`);n.href=URL.createObjectURL(new Blob([t])),n.download=e,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}var w4=5,T4=(e,t,n=[])=>({ticks:n,at:n=>100*(n-e)/(t-e)});function E4(e,t=0){let n=e.reduce((e,t)=>Math.min(e,t)),r=e.reduce((e,t)=>Math.max(e,t)),i=function(e){let t=10**Math.floor(Math.log10(e));return t*([1,2,5].find(n=>n*t>=e)??10)}(Math.max((r-n)/w4,t)||1),a=Math.floor(n/i),o=Math.max(Math.ceil(r/i)-a,1),s=K(o+1).map(e=>(a+e)*i);return T4(a*i,(a+o)*i,s)}var e3=(e,t)=>`${e.at(t)}%`,t3=(e,t)=>`${100-e.at(t)}%`;function n3({x:e,y:t,points:n,filled:r,children:i}){let a=n.map(n=>`${e.at(n[0])},${100-t.at(n[1])}`).join(` `),[o,s]=[n[0],n.at(-1)];return F(`svg`,{viewBox:`0 0 100 100`,preserveAspectRatio:`none`,children:[r&&o&&s&&F(`polygon`,{points:`${e.at(o[0])},100 ${a} ${e.at(s[0])},100`}),i,F(`polyline`,{points:a})]})}function r3(e){let{scale:t,value:n,y:r,height:i=`100%`}=e;return F(`rect`,{class:`bar`,y:r,width:e3(t,n),height:i})}function i3(e){let[t,n]=e.ends.map(t=>e3(e.scale,t)),r=t=>e.capped&&F(`line`,{x1:t,x2:t,y1:`20%`,y2:`80%`});return F(b,{children:[F(`line`,{class:`interval`,x1:t,x2:n,y1:`50%`,y2:`50%`}),r(t),r(n)]})}function a3(){let[e,t]=k(oy);return ny()?null:F(tu,{label:P.yourName,value:e,maxLength:25,required:!0,onChange:e=>{t(e),sy(e)}})}var o3=(e=>(e[e.Border=-1]=`Border`,e[e.Data=0]=`Data`,e[e.Function=1]=`Function`,e[e.Position=2]=`Position`,e[e.Timing=3]=`Timing`,e[e.Alignment=4]=`Alignment`,e))(o3||{}),s3=[0,1],c3=[1,0],l3=[2,3],u3=[3,2],d3={L:s3,M:c3,Q:l3,H:u3},f3=/^\d*$/,p3=/^[A-Z0-9 $%*+./:-]*$/,m3=`0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:`,h3=1,g3=40,_3=3,v3=3,y3=40,b3=10,x3=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],S3=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],C3=class{constructor(e,t,n,r){if(this.version=e,this.ecc=t,e<h3||e>g3)throw RangeError(`Version value out of range`);if(r<-1||r>7)throw RangeError(`Mask value out of range`);this.size=e*4+17;let i=Array.from({length:this.size}).fill(!1);for(let e=0;e<this.size;e++)this.modules.push(i.slice()),this.types.push(i.map(()=>0));this.drawFunctionPatterns();let a=this.addEccAndInterleave(n);if(this.drawCodewords(a),r===-1){let e=1e9;for(let t=0;t<8;t++){this.applyMask(t),this.drawFormatBits(t);let n=this.getPenaltyScore();n<e&&(r=t,e=n),this.applyMask(t)}}this.mask=r,this.applyMask(r),this.drawFormatBits(r)}size;mask;modules=[];types=[];getModule(e,t){return e>=0&&e<this.size&&t>=0&&t<this.size&&this.modules[t][e]}drawFunctionPatterns(){for(let e=0;e<this.size;e++)this.setFunctionModule(6,e,e%2==0,o3.Timing),this.setFunctionModule(e,6,e%2==0,o3.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let e=this.getAlignmentPatternPositions(),t=e.length;for(let n=0;n<t;n++)for(let r=0;r<t;r++)n===0&&r===0||n===0&&r===t-1||n===t-1&&r===0||this.drawAlignmentPattern(e[n],e[r]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(e){let t=this.ecc[1]<<3|e,n=t;for(let e=0;e<10;e++)n=n<<1^(n>>>9)*1335;let r=(t<<10|n)^21522;for(let e=0;e<=5;e++)this.setFunctionModule(8,e,T3(r,e));this.setFunctionModule(8,7,T3(r,6)),this.setFunctionModule(8,8,T3(r,7)),this.setFunctionModule(7,8,T3(r,8));for(let e=9;e<15;e++)this.setFunctionModule(14-e,8,T3(r,e));for(let e=0;e<8;e++)this.setFunctionModule(this.size-1-e,8,T3(r,e));for(let e=8;e<15;e++)this.setFunctionModule(8,this.size-15+e,T3(r,e));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let e=this.version;for(let t=0;t<12;t++)e=e<<1^(e>>>11)*7973;let t=this.version<<12|e;for(let e=0;e<18;e++){let n=T3(t,e),r=this.size-11+e%3,i=Math.floor(e/3);this.setFunctionModule(r,i,n),this.setFunctionModule(i,r,n)}}drawFinderPattern(e,t){for(let n=-4;n<=4;n++)for(let r=-4;r<=4;r++){let i=Math.max(Math.abs(r),Math.abs(n)),a=e+r,o=t+n;a>=0&&a<this.size&&o>=0&&o<this.size&&this.setFunctionModule(a,o,i!==2&&i!==4,o3.Position)}}drawAlignmentPattern(e,t){for(let n=-2;n<=2;n++)for(let r=-2;r<=2;r++)this.setFunctionModule(e+r,t+n,Math.max(Math.abs(r),Math.abs(n))!==1,o3.Alignment)}setFunctionModule(e,t,n,r=o3.Function){this.modules[t][e]=n,this.types[t][e]=r}addEccAndInterleave(e){let t=this.version,n=this.ecc;if(e.length!==f6(t,n))throw RangeError(`Invalid argument`);let r=S3[n[0]][t],i=x3[n[0]][t],a=Math.floor(d6(t)/8),o=r-a%r,s=Math.floor(a/r),c=[],l=p6(i);for(let t=0,n=0;t<r;t++){let r=e.slice(n,n+s-i+(t<o?0:1));n+=r.length;let a=m6(r,l);t<o&&r.push(0),c.push(r.concat(a))}let u=[];for(let e=0;e<c[0].length;e++)c.forEach((t,n)=>{(e!==s-i||n>=o)&&u.push(t[e])});return u}drawCodewords(e){if(e.length!==Math.floor(d6(this.version)/8))throw RangeError(`Invalid argument`);let t=0;for(let n=this.size-1;n>=1;n-=2){n===6&&(n=5);for(let r=0;r<this.size;r++)for(let i=0;i<2;i++){let a=n-i,o=n+1&2?r:this.size-1-r;!this.types[o][a]&&t<e.length*8&&(this.modules[o][a]=T3(e[t>>>3],7-(t&7)),t++)}}}applyMask(e){if(e<0||e>7)throw RangeError(`Mask value out of range`);for(let t=0;t<this.size;t++)for(let n=0;n<this.size;n++){let r;switch(e){case 0:r=(n+t)%2==0;break;case 1:r=t%2==0;break;case 2:r=n%3==0;break;case 3:r=(n+t)%3==0;break;case 4:r=(Math.floor(n/3)+Math.floor(t/2))%2==0;break;case 5:r=n*t%2+n*t%3==0;break;case 6:r=(n*t%2+n*t%3)%2==0;break;case 7:r=((n+t)%2+n*t%3)%2==0;break;default:throw Error(`Unreachable`)}!this.types[t][n]&&r&&(this.modules[t][n]=!this.modules[t][n])}}getPenaltyScore(){let e=0;for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[t][a]===n?++r===5?e+=_3:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*y3),n=this.modules[t][a],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*y3}for(let t=0;t<this.size;t++){let n=!1,r=0,i=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[a][t]===n?++r===5?e+=_3:r>5&&e++:(this.finderPenaltyAddHistory(r,i),n||(e+=this.finderPenaltyCountPatterns(i)*y3),n=this.modules[a][t],r=1);e+=this.finderPenaltyTerminateAndCount(n,r,i)*y3}for(let t=0;t<this.size-1;t++)for(let n=0;n<this.size-1;n++){let r=this.modules[t][n];r===this.modules[t][n+1]&&r===this.modules[t+1][n]&&r===this.modules[t+1][n+1]&&(e+=v3)}let t=0;for(let e of this.modules)t=e.reduce((e,t)=>e+ +!!t,t);let n=this.size*this.size,r=Math.ceil(Math.abs(t*20-n*10)/n)-1;return e+=r*b3}getAlignmentPatternPositions(){if(this.version===1)return[];{let e=Math.floor(this.version/7)+2,t=this.version===32?26:Math.ceil((this.version*4+4)/(e*2-2))*2,n=[6];for(let r=this.size-7;n.length<e;r-=t)n.splice(1,0,r);return n}}finderPenaltyCountPatterns(e){let t=e[1],n=t>0&&e[2]===t&&e[3]===t*3&&e[4]===t&&e[5]===t;return(n&&e[0]>=t*4&&e[6]>=t?1:0)+(n&&e[6]>=t*4&&e[0]>=t?1:0)}finderPenaltyTerminateAndCount(e,t,n){return e&&(this.finderPenaltyAddHistory(t,n),t=0),t+=this.size,this.finderPenaltyAddHistory(t,n),this.finderPenaltyCountPatterns(n)}finderPenaltyAddHistory(e,t){t[0]===0&&(e+=this.size),t.pop(),t.unshift(e)}};function w3(e,t,n){if(t<0||t>31||e>>>t)throw RangeError(`Value out of range`);for(let r=t-1;r>=0;r--)n.push(e>>>r&1)}function T3(e,t){return!!(e>>>t&1)}var E3=class{constructor(e,t,n){if(this.mode=e,this.numChars=t,this.bitData=n,t<0)throw RangeError(`Invalid argument`);this.bitData=n.slice()}getData(){return this.bitData.slice()}},e6=[1,10,12,14],t6=[2,9,11,13],n6=[4,8,16,16];function r6(e,t){return e[Math.floor((t+7)/17)+1]}function i6(e){let t=[];for(let n of e)w3(n,8,t);return new E3(n6,e.length,t)}function a6(e){if(!s6(e))throw RangeError(`String contains non-numeric characters`);let t=[];for(let n=0;n<e.length;){let r=Math.min(e.length-n,3);w3(Number.parseInt(e.substring(n,n+r),10),r*3+1,t),n+=r}return new E3(e6,e.length,t)}function o6(e){if(!c6(e))throw RangeError(`String contains unencodable characters in alphanumeric mode`);let t=[],n=0;for(;n+2<=e.length;n+=2){let r=m3.indexOf(e.charAt(n))*45;r+=m3.indexOf(e.charAt(n+1)),w3(r,11,t)}return n<e.length&&w3(m3.indexOf(e.charAt(n)),6,t),new E3(t6,e.length,t)}function s6(e){return f3.test(e)}function c6(e){return p3.test(e)}function l6(e,t){let n=0;for(let r of e){let e=r6(r.mode,t);if(r.numChars>=1<<e)return 1/0;n+=4+e+r.bitData.length}return n}function u6(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)===`%`?(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2):t.push(e.charCodeAt(n));return t}function d6(e){if(e<h3||e>g3)throw RangeError(`Version number out of range`);let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function f6(e,t){return Math.floor(d6(e)/8)-x3[t[0]][e]*S3[t[0]][e]}function p6(e){if(e<1||e>255)throw RangeError(`Degree out of range`);let t=[];for(let n=0;n<e-1;n++)t.push(0);t.push(1);let n=1;for(let r=0;r<e;r++){for(let e=0;e<t.length;e++)t[e]=h6(t[e],n),e+1<t.length&&(t[e]^=t[e+1]);n=h6(n,2)}return t}function m6(e,t){let n=t.map(e=>0);for(let r of e){let e=r^n.shift();n.push(0),t.forEach((t,r)=>n[r]^=h6(t,e))}return n}function h6(e,t){if(e>>>8||t>>>8)throw RangeError(`Byte out of range`);let n=0;for(let r=7;r>=0;r--)n=n<<1^(n>>>7)*285,n^=(t>>>r&1)*e;return n}function g6(e,t,n=1,r=40,i=-1,a=!0){if(!(h3<=n&&n<=r&&r<=g3)||i<-1||i>7)throw RangeError(`Invalid value`);let o,s;for(o=n;;o++){let n=f6(o,t)*8,i=l6(e,o);if(i<=n){s=i;break}if(o>=r)throw RangeError(`Data too long`)}for(let e of[c3,l3,u3])a&&s<=f6(o,e)*8&&(t=e);let c=[];for(let t of e){w3(t.mode[0],4,c),w3(t.numChars,r6(t.mode,o),c);for(let e of t.getData())c.push(e)}let l=f6(o,t)*8;w3(0,Math.min(4,l-c.length),c),w3(0,(8-c.length%8)%8,c);for(let e=236;c.length<l;e^=253)w3(e,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((e,t)=>u[t>>>3]|=e<<7-(t&7)),new C3(o,t,u,i)}function _6(e,t){let{ecc:n=`L`,boostEcc:r=!1,minVersion:i=1,maxVersion:a=40,maskPattern:o=-1,border:s=1}=t||{},c=typeof e==`string`?e===``?[]:s6(e)?[a6(e)]:c6(e)?[o6(e)]:[i6(u6(e))]:Array.isArray(e)?[i6(e)]:void 0;if(!c)throw Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let l=g6(c,d3[n],i,a,o,r),u=v6({version:l.version,maskPattern:l.mask,size:l.size,data:l.modules,types:l.types},s);return t?.invert&&(u.data=u.data.map(e=>e.map(e=>!e))),t?.onEncoded?.(u),u}function v6(e,t=1){if(!t)return e;let{size:n}=e,r=n+t*2;e.size=r,e.data.forEach(e=>{for(let n=0;n<t;n++)e.unshift(!1),e.push(!1)});for(let n=0;n<t;n++)e.data.unshift(Array.from({length:r},e=>!1)),e.data.push(Array.from({length:r},e=>!1));let i=o3.Border;e.types.forEach(e=>{for(let n=0;n<t;n++)e.unshift(i),e.push(i)});for(let n=0;n<t;n++)e.types.unshift(Array.from({length:r},e=>i)),e.types.push(Array.from({length:r},e=>i));return e}function y6({text:e}){let t=nt(null),[n,r]=k(!1);return F(`div`,{class:`inline`,children:[F(`input`,{ref:t,type:`text`,readOnly:!0,"aria-label":i4.link,value:e}),F(q,{icon:n?`check`:`copy`,label:n?i4.copied:i4.copy,onClick:function(){t.current?.select(),r(document.execCommand(`copy`))}})]})}var b6=({hostname:e})=>/^(localhost|127\..*|\[::1\])$/.test(e);function x6(e,t,n){let r=new URL(e,b6(new URL(t))?n??t:t);return{href:r.href,isLocal:b6(r)}}function S6({text:e}){let{size:t,data:n}=rt(()=>_6(e,{border:3,ecc:`M`}),[e]),r=n.flatMap((e,t)=>e.map((e,n)=>e?`M${n} ${t}h1v1h-1z`:``));return F(`svg`,{class:`qr`,viewBox:`0 0 ${t} ${t}`,role:`img`,"aria-label":i4.qrCode,children:F(`path`,{d:r.join(``)})})}function C6({place:e,address:t,code:n}){let{href:r,isLocal:i}=x6(e,location.href,t);return F(`div`,{class:`invitation`,children:[!i&&F(S6,{text:r}),F(`div`,{children:[n&&F(`p`,{class:`code`,children:[i4.code,` `,F(`strong`,{children:n})]}),F(y6,{text:r}),F(`p`,{class:`aside`,children:i?i4.onlyHere:i4.scan})]})]})}function w6(e){return F(vv,{icon:`people`,label:i4.invite,children:F(C6,{...e})})}export{mv as $,yt as $n,q as $t,f2 as A,to as An,mm as At,r2 as B,Ei as Bn,ef as Bt,n4 as C,cs as Cn,h_ as Ct,b2 as D,B as Dn,tg as Dt,E2 as E,rs as En,ng as Et,o2 as F,L as Fn,yp as Ft,iy as G,N as Gn,gu as Gt,wy as H,fi as Hn,Sd as Ht,s2 as I,I as In,lp as It,xv as J,wt as Jn,mu as Jt,oy as K,M as Kn,Eu as Kt,Sy as L,la as Ln,up as Lt,u2 as M,wa as Mn,bp as Mt,c2 as N,Ca as Nn,vp as Nt,v2 as O,io as On,wh as Ot,a2 as P,fa as Pn,_p as Pt,hv as Q,vt as Qn,tu as Qt,t2 as R,F as Rn,Z as Rt,r4 as S,us as Sn,r1 as St,e4 as T,ds as Tn,xg as Tt,xy as U,gi as Un,cd as Ut,i2 as V,P as Vn,bd as Vt,sy as W,_i as Wn,id as Wt,vv as X,bt as Xn,nu as Xt,yv as Y,_t as Yn,ru as Yt,_v as Z,xt as Zn,iu as Zt,l4 as _,G as _n,x0 as _t,y6 as a,_c as an,k as ar,nv as at,a4 as b,_s as bn,d0 as bt,n3 as c,fc as cn,me as cr,E0 as ct,E4 as d,lc as dn,f0 as dt,El as en,St as er,uv as et,e3 as f,ac as fn,y0 as ft,_4 as g,ls as gn,v0 as gt,S4 as h,ys as hn,_0 as ht,x6 as i,K as in,Ee as ir,cv as it,p2 as j,no as jn,hp as jt,m2 as k,z as kn,oh as kt,i3 as l,cc as ln,ev as lt,C4 as m,fs as mn,S0 as mt,w6 as n,tl as nn,nt as nr,lv as nt,a3 as o,pc as on,et as or,iv as ot,t3 as p,ms as pn,g0 as pt,Sv as q,Ct as qn,hu as qt,S6 as r,Tc as rn,tt as rr,ov as rt,r3 as s,dc as sn,b as sr,w0 as st,C6 as t,Cl as tn,rt as tr,dv as tt,T4 as u,uc as un,C0 as ut,c4 as v,bs as vn,b0 as vt,t4 as w,hs as wn,Sg as wt,i4 as x,as as xn,t0 as xt,o4 as y,gs as yn,h0 as yt,Ey as z,na as zn,rf as zt};